//! The security headers of every reply.

use axum::extract::State;
use axum::http::HeaderValue;
use axum::http::header::{Entry, SET_COOKIE};
use axum::response::Response;
use platform::App;

/// Styles may be inline because antd writes them at run time; frames are for menus that show another site.
const CONTENT_POLICY: &str = "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data: blob:; frame-src 'self' http: https:; object-src 'none'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'self'";

/// Each gives way to a reply's own.
const ALWAYS: [(&str, &str); 7] = [
    ("content-security-policy", CONTENT_POLICY),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "SAMEORIGIN"),
    ("referrer-policy", "same-origin"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=(), payment=(), usb=()"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// Browsers ignore these over plain HTTP.
const OVER_HTTPS: [(&str, &str); 2] =
    [("strict-transport-security", "max-age=31536000"), ("cross-origin-opener-policy", "same-origin")];

pub async fn harden(State(app): State<App>, mut response: Response) -> Response {
    let (settings, headers) = (app.settings(), response.headers_mut());
    for (name, value) in ALWAYS.into_iter().chain(OVER_HTTPS.into_iter().filter(|_| settings.is_https())) {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    if settings.is_https()
        && let Entry::Occupied(mut cookies) = headers.entry(SET_COOKIE)
    {
        for cookie in cookies.iter_mut() {
            let plain = cookie.to_str().ok().filter(|text| !text.contains("; Secure"));
            if let Some(Ok(secure)) = plain.map(|text| HeaderValue::try_from(format!("{text}; Secure"))) {
                *cookie = secure;
            }
        }
    }
    response
}
