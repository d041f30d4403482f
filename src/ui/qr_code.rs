use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// The light modules that a reader needs around a code.
const QUIET_ZONE: i32 = 4;

/// A link as a QR code, black on white in any theme. It shows nothing for a link of over 2,953 bytes.
#[component]
pub fn QrCode(link: String, label: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_text(&link, QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let modules = (0..side).flat_map(|y| (0..side).map(move |x| (x, y)));
    let dark = modules.filter(|(x, y)| code.get_module(x - QUIET_ZONE, y - QUIET_ZONE));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    Some(view! {
        <svg
            class="qr-code"
            role="img"
            aria-label=label
            viewBox=format!("0 0 {side} {side}")
            shape-rendering="crispEdges"
        >
            <rect width="100%" height="100%" fill="#fff" stroke="none" />
            <path d=path fill="#000" stroke="none" />
        </svg>
    })
}
