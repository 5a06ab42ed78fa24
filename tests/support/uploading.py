"""Importing through the site, as a browser would."""

from django.core.files.uploadedfile import SimpleUploadedFile


def preview(client, files, **answers):
    """`files` has each content by its name."""
    sent = [
        SimpleUploadedFile(name, data if isinstance(data, bytes) else data.encode())
        for name, data in files.items()
    ]
    return client.post("/events/import/", {"file": sent, **answers})


def answer(client, page, files=None, **answers):
    return preview(client, files or {}, upload=page.context["token"], **answers)


def upload(client, files, **answers):
    """The page that follows the import, or the one that refuses it."""
    page = preview(client, files, **answers)
    if not page.context.get("previews"):
        return page
    return client.get(answer(client, page, confirm="", **answers).url)
