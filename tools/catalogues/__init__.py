"""The translation catalogues, kept without gettext's programs. See docs/languages.md."""
