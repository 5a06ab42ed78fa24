"""Words about the club's people."""

from django.utils.translation import gettext_lazy as _

PARTS = {
    "side": _("Declaring side"),
    "declarer": _("Declarer in person"),
    "dummy": _("Dummy"),
    "defence": _("Defending"),
}

LIKENESSES = {
    "number": _("The same federation number"),
    "name": _("The same name"),
    "words": _("The same words"),
    "pinyin": _("The same pinyin"),
    "initial": _("One name may be short for the other"),
    "typing": _("One letter apart"),
}

GROUPS = {
    "": _("Everyone"),
    "members": _("Members"),
    "visitors": _("Visitors"),
    "unlisted": _("Not offered"),
}

DETAILS = {
    "name": _("Name"),
    "member_number": _("Member number"),
    "federation_number": _("Federation number"),
    "email": _("Email"),
    "phone": _("Telephone"),
}
