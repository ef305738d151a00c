//! What sharing does: to the share sheet, the clipboard and the QR code, and to a game by link.

use super::share::{self, ShareAction};
use super::{Play, PlayAction};
use crate::shell::{Command, Outbox, QrCode, Services, ShareNote, ShareResult, Shared, View};
use crate::text::Message;

pub fn update(
    play: &mut Play,
    action: ShareAction,
    services: &Services,
    out: &mut Outbox<PlayAction>,
) {
    let is_presenting = play.view() == View::Present;
    let (Play { sharing, current, scores, .. }, site) = (play, &services.site);
    let link = match is_presenting {
        true => share::class_link(current.game(), site),
        false => sharing.link(current, site),
    };
    // Neither a result nor a class's link tells a friend of a move.
    match action {
        ShareAction::Share(Shared::Result) | ShareAction::Finished(Shared::Result, _) => {}
        ShareAction::ShowQrCode | ShareAction::QrCodeDrawn(..) if is_presenting => {}
        ShareAction::Finished(_, ShareResult::Closed) => {}
        ShareAction::Share(_) | ShareAction::ShowQrCode => current.offer_link(),
        ShareAction::CopiedByHand => {
            current.offer_link();
            current.deliver_link(services);
        }
        ShareAction::Finished(..) | ShareAction::QrCodeDrawn(_, Ok(_)) => {
            current.deliver_link(services);
        }
        _ => {}
    }
    match action {
        ShareAction::Share(what) => {
            let text = match (what, &current.link_game) {
                (Shared::Result, _) => sharing.result(current, scores.in_words(current), site),
                (Shared::SentChallenge, _) => share::challenge(current.game(), site),
                (Shared::SentMove | Shared::Move, Some(link_game)) => {
                    link_game.message(current.game(), site)
                }
                _ => Message::Verbatim(link),
            };
            out.push(Command::Share(what, text, |of, it| ShareAction::Finished(of, it).into()));
        }
        ShareAction::Finished(of, result) => {
            sharing.note = ShareNote::tell(result, of, &mut out.cues);
        }
        ShareAction::ShowQrCode => {
            sharing.qr_code = Some(QrCode { link: link.clone(), image: None });
            out.push(Command::DrawQrCode(link, |of, it| ShareAction::QrCodeDrawn(of, it).into()));
        }
        // A code that comes after its dialog has closed is dropped.
        ShareAction::QrCodeDrawn(of, image) => {
            if let Some(code) = sharing.qr_code.as_mut().filter(|code| code.link == of) {
                code.image = Some(image);
            }
        }
        ShareAction::Open => sharing.is_open = true,
        ShareAction::Close => sharing.close(),
        ShareAction::CopiedByHand => {}
        ShareAction::IncludeMoves(on) => sharing.includes_moves = on,
        ShareAction::HideAnswers(on) => sharing.hides_answers = on,
    }
}
