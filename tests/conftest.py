from hypothesis import settings

# Property tests are seeded, so a failure can be repeated, and never timed.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
