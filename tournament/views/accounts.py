"""Logging in, the first director, and the club's staff."""

from django.contrib import auth, messages
from django.contrib.auth.views import LoginView
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from tournament.actions import clubs
from tournament.forms.clubs import LoginForm, PasswordForm, SetupForm, StaffForm
from tournament.models import Staff
from tournament.queries.clubs import has_director, setup_token
from tournament.views.access import ANYONE, DIRECTOR, Visit, allow, reporting_to


@allow(ANYONE, "GET", "POST")
def login(request: Visit) -> HttpResponse:
    context = {"has_director": has_director(request.club)}
    view = LoginView.as_view(
        template_name="accounts/login.html", form_class=LoginForm, extra_context=context
    )
    response = view(request)
    assert isinstance(response, HttpResponse)
    return response


@allow(ANYONE, "POST")
def logout(request: Visit) -> HttpResponse:
    auth.logout(request)
    return redirect("home")


@allow(ANYONE, "GET", "POST")
def setup(request: Visit, token: str) -> HttpResponse:
    expected = setup_token(request.club)
    if expected is None or not constant_time_compare(token, expected):
        return render(request, "accounts/link_used.html", status=404)
    form = SetupForm(request.POST or None)
    if form.is_valid():
        with reporting_to(form):
            details = {name: value for name, value in form.cleaned_data.items() if name != "again"}
            auth.login(request, clubs.appoint_first_director(request.club, **details))
            return redirect("home")
    return render(request, "accounts/setup.html", {"form": form})


@allow(DIRECTOR, "GET", "POST")
def staff(request: Visit) -> HttpResponse:
    form = StaffForm(request.POST or None)
    if form.is_valid():
        with reporting_to(form):
            data = form.cleaned_data
            role = Staff.Role(data["role"])
            clubs.appoint(request.club, request.account, data["username"], data["password"], role)
            messages.success(request, _("%(name)s can now log in.") % {"name": data["username"]})
            return redirect("staff")
    posts = request.club.staff.select_related("user").order_by("user__username")
    return render(request, "accounts/staff.html", {"form": form, "posts": posts})


@allow(DIRECTOR, "GET", "POST")
def staff_member(request: Visit, staff_id: int) -> HttpResponse:
    post = get_object_or_404(request.club.staff, pk=staff_id)
    form = PasswordForm(request.POST or None)
    if form.is_valid():
        clubs.set_password(post, request.account, form.cleaned_data["password"])
        if post.user == request.account:
            auth.update_session_auth_hash(request, post.user)
        messages.success(request, _("The password is changed."))
        return redirect("staff")
    return render(request, "accounts/staff_member.html", {"form": form, "post": post})


@allow(DIRECTOR, "POST")
def dismiss(request: Visit, staff_id: int) -> HttpResponse:
    with reporting_to(request):
        clubs.dismiss(get_object_or_404(request.club.staff, pk=staff_id), request.account)
    return redirect("staff")
