import pytest
from django.test import Client

from tests.support.club import PASSWORD
from tournament.actions.clubs import add_club, appoint_first_director


@pytest.fixture
def other_club(club, director):
    return add_club("south.example.org", "South")


@pytest.fixture
def other_director(other_club):
    """At home in the other club, with the same user name as this club's director."""
    client = Client(headers={"Host": other_club.host})
    client.user = appoint_first_director(other_club, "dora", f"south-{PASSWORD}")
    client.force_login(client.user)
    return client
