"""What every new event is asked, whatever its movement."""

from django import forms
from django.utils.translation import gettext_lazy as _

from tournament.forms.fields import DateField, TextField
from tournament.forms.keys import KeyField


class NamingForm(forms.Form):
    name = TextField(label=_("Event name"))
    date = DateField(label=_("Date"))
    key = KeyField()
