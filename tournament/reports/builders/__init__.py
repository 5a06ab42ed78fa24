"""Each builder turns a scored event into one `Report`."""
