"""An event written for another program, another computer or a web host."""
