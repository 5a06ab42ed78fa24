"""What people type into the site."""
