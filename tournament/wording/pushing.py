"""How far an event has got towards the hosted site, by the name of its state."""

from django.utils.translation import gettext_lazy as _

STATES = {
    "stays_home": _("Not published: it is a practice event, or was voided first."),
    "waiting": _("The latest changes have yet to be published."),
    "published": _("Published, and up to date."),
    "behind": _(
        "Not published: the hosted site has changes that this computer lacks, "
        "as after restoring a backup."
    ),
    "taken_over": _("No longer published: it is now scored on the hosted site."),
    "refused": _("The hosted site refused it. Check that both run the same release."),
}
