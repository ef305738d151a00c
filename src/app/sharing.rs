//! Copying a link or a result, and showing a link as a QR code.

use crate::app::{Focus, Outbox};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shared {
    Link,
    Result,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareAction {
    Copy(Shared),
    Copied(Shared),
    /// The clipboard refused this text.
    Refused(String),
    ShowQrCode,
    /// The code was drawn, or could not be.
    QrCodeDrawn(Option<QrCode>),
    CloseQrCode,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QrCode {
    pub link: String,
    /// The address of its picture.
    pub image: String,
}

#[derive(Default)]
pub struct Sharing {
    /// What came of the last try.
    pub note: Option<Message>,
    /// Text that the clipboard refused, to be copied by hand.
    pub uncopied: Option<String>,
    pub qr_code: Option<QrCode>,
}

impl Sharing {
    pub fn copied(&mut self, what: Shared, out: &mut Outbox) {
        let note = match what {
            Shared::Link => msg!(LinkCopied),
            Shared::Result => msg!(ResultCopied),
        };
        self.tell(note, out);
    }

    pub fn refused(&mut self, text: String, out: &mut Outbox) {
        self.uncopied = Some(text);
        self.tell(msg!(CopyRefused), out);
        out.focus(Focus::Uncopied);
    }

    pub fn show(&mut self, qr_code: Option<QrCode>, out: &mut Outbox) {
        if qr_code.is_none() {
            self.tell(msg!(QrCodeFailed), out);
        }
        self.qr_code = qr_code;
    }

    pub fn forget_outcome(&mut self) {
        (self.note, self.uncopied) = (None, None);
    }

    fn tell(&mut self, note: Message, out: &mut Outbox) {
        out.say(note.clone());
        self.note = Some(note);
    }
}
