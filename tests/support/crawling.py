"""Reading the site as a browser would."""

import re

from tests.support.club import pdf_text, workbook_rows
from tournament.models import Event
from tournament.queries.scored import scored_any
from tournament.reports.kinds import reports_of


def shown_values(form):
    """What a browser would send for the form as it is shown."""
    return {
        f.html_name: f.value() for f in form if f.value() is not None and f.value() is not False
    }


def everything_public(client, event):
    """The text of every page and download that can be reached from the event's standings."""
    base = f"/events/{event.pk}/"
    queue = [base, f"/api{base}standings", "/"]
    kinds = reports_of(scored_any(Event.objects.get(pk=event.pk), staff=False))
    queue += [f"{base}{kind}.{ending}" for kind in kinds for ending in ("pdf", "xlsx", "csv")]
    texts = {}
    while queue:
        if (address := queue.pop()) in texts:
            continue
        response = client.get(address)
        assert response.status_code == 200, address
        if address.endswith((".pdf", ".xlsx")):
            reader = pdf_text if address.endswith(".pdf") else workbook_rows
            texts[address] = str(reader(response.content))
        else:
            texts[address] = re.sub(r'seen=\w+|value="\w{64}"', "", response.text)
            queue += re.findall(rf'href="({base}[^"]*)"', response.text)
    return texts
