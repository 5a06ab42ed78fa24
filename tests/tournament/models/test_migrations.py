import io

from django.core.management import call_command


def test_the_migrations_match_the_models(db):
    out = io.StringIO()
    call_command("makemigrations", "--dry-run", stdout=out)
    assert out.getvalue().strip() == "No changes detected"
