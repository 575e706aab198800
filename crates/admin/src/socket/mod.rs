//! The socket that each open page holds. It sends only JSON that the server made, and relays nothing.

mod hub;

use axum::extract::ws::Message;
use platform::http::output::Raw;
use platform::http::socket::{Heard, Peer, Socket, is_signed_in};
use platform::metrics::SocketKind;
use platform::prelude::*;

use self::hub::{Hub, Seat, Signal};

const HEARTBEAT: &str = "HeartBeat";
const HEARTBEAT_REPLY: &str = r#"{"cmd":"heartcheck"}"#;
/// A page sends only heartbeats.
const LARGEST_FRAME: usize = 1024;

pub fn register(registry: &mut Registry) {
    registry
        .get("/websocket/{userId}", SignedIn, "A WebSocket of one's own pushes", connect)
        .accept_cookie()
        .passive();
    registry.on_start(hub::start);
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct SocketOwner {
    user_id: String,
}

async fn connect(ctx: Ctx, socket: Socket<SocketOwner>) -> Result<Raw> {
    ctx.require_self(Some(&socket.params.user_id))?;
    // Before the handshake is answered, so that a page misses nothing that happens once it is connected.
    let seat = ctx.app.state::<Hub>().join(&ctx.user.id);
    // A session that ended just before the seat was taken told nobody.
    Visitor::authenticate(&ctx).await?;
    socket.accept(&ctx, SocketKind::Bell, LARGEST_FRAME, |peer| serve(peer, seat))
}

async fn serve(mut peer: Peer, mut seat: Seat) {
    while let Some(heard) = peer.hear(seat.signals.recv()).await {
        let outgoing = match heard {
            Heard::FromPage(text) if text == HEARTBEAT => Message::text(HEARTBEAT_REPLY),
            Heard::FromPage(_) => continue,
            Heard::FromServer(Some(Signal::Send(frame))) => Message::Text(frame),
            Heard::FromServer(Some(Signal::CheckSession)) if is_signed_in(&peer.visitor).await => continue,
            Heard::FromServer(_) => break,
        };
        if !peer.send(outgoing).await {
            return;
        }
    }
    peer.close().await;
}
