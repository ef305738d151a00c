//! A teacher's own lesson as the query of a link: `?steps=2&title=…&1=…&2=…`.
//!
//! Each value is JSON in base64url. That has no punctuation for a chat app to cut at or decode, and in
//! Cyrillic is under half as long as percent-encoding. A step stands alone, so one that is lost can
//! be named.

use super::{ClassLesson, ClassStep, MOST_STEPS, StepPage, Words};
use crate::notation::{QueryReader, numbers};
use crate::text::{Join, Message, msg};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The bytes that the largest QR code holds.
const QR_CAPACITY: usize = 2_953;
/// The bytes in a code of 73 modules a side, which is twice as fine as a plan's.
const COARSE_QR: usize = 458;

/// Released links hold this, so it may only grow at its end.
#[derive(Serialize, Deserialize)]
struct WrittenStep(
    Vec<String>,
    String,
    String,
    Option<String>,
    bool,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<StepPage>,
);

pub fn write(lesson: &ClassLesson) -> String {
    let step = |(number, step): (usize, &ClassStep)| {
        let ClassStep { starts, question, note, sheet, is_grouped, page } = step.clone();
        format!(
            "&{number}={}",
            encode(&WrittenStep(starts, question, note, sheet, is_grouped, page))
        )
    };
    let steps: String = (1..).zip(&lesson.steps).map(step).collect();
    format!("?steps={}&title={}{steps}", lesson.steps.len(), encode(&lesson.title))
}

/// As much of the lesson as has come, with a notice of the rest.
pub fn read(query: &str) -> (ClassLesson, Message) {
    let mut reader = QueryReader::new(query);
    let count = match reader.text("steps").and_then(|text| numbers::digits(&text)) {
        Some(count) if count > MOST_STEPS as u64 => {
            return (ClassLesson::default(), msg!(TooManySteps { most: MOST_STEPS }));
        }
        Some(0) | None => return (ClassLesson::default(), msg!(LessonLinkEmpty)),
        Some(count) => count as usize,
    };
    let title = reader.text("title").and_then(|text| decode::<String>(&text));
    let title = title.filter(|title| Words::Title.check(title).is_ok());
    let texts: Vec<_> = (1..=count).map(|number| reader.text(&number.to_string())).collect();
    let steps: Vec<_> = texts.iter().map(|text| read_step(text.as_ref()?)).collect();
    // A cut leaves the last step that is there either whole or broken, and none after it.
    let arrived = texts
        .iter()
        .rposition(Option::is_some)
        .map_or(0, |at| at + usize::from(steps[at].is_some()));
    let broken: Vec<_> = (1..=arrived).filter(|number| steps[number - 1].is_none()).collect();
    reader.name_unread();
    let notice = Message::sentences([
        msg!(LessonTitleBroken).only_if(title.is_none() && texts[0].is_some()),
        msg!(LessonStepsBroken { steps: Message::list(Join::And, &broken) })
            .only_if(!broken.is_empty()),
        msg!(LessonLinkCut { number: arrived + 1, count }).only_if(arrived < count),
        // A cut can leave half of a name.
        Message::sentences(reader.notices).only_if(arrived == count),
    ]);
    let steps = steps.into_iter().map(Option::unwrap_or_default).collect();
    (ClassLesson { title: title.unwrap_or_default(), steps }, notice)
}

fn read_step(text: &str) -> Option<ClassStep> {
    let WrittenStep(starts, question, note, sheet, is_grouped, page) = decode(text)?;
    Some(ClassStep { starts, question, note, sheet, is_grouped, page })
        .filter(|it| it.check().is_ok())
}

/// Says so if a whole link is too long for a QR code, and names the first step that does not fit.
pub fn qr_fault(link: &str) -> Option<Message> {
    let fitting = link.as_bytes().get(..QR_CAPACITY + 1)?;
    // The first `&` is the title's.
    let number = fitting.iter().filter(|&&byte| byte == b'&').count().saturating_sub(1).max(1);
    Some(msg!(LessonTooLongForQr { number }))
}

/// How pupils can get a link that is too long to type, or too fine to scan from the back of a room.
pub fn advice(link: &str) -> Option<Message> {
    let dense = msg!(LessonQrIsDense).only_if(link.len() > COARSE_QR);
    qr_fault(link).or(link.contains("&1=").then(|| msg!(LessonLinkIsLong) + dense))
}

fn encode<T: Serialize>(value: &T) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(serde_json::to_string(value).unwrap_or_default())
}

fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(&String::from_utf8(BASE64_URL_SAFE_NO_PAD.decode(text).ok()?).ok()?).ok()
}
