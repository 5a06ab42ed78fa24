// The browser knows the club's time zone, so the director need not look for it.
const zones = document.querySelector("[name=time_zone]");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if ([...zones.options].some((option) => option.value === here)) zones.value = here;
document.querySelector("[name=name]").focus();
