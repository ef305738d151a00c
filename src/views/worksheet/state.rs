//! Which sheet is on show, and the form that changes it.

use super::{Difficulty, Edition, Plan, Sheet, SheetGame};
use crate::games::{Last, short_seed};
use crate::nim_core::Rules;
use crate::shell::{
    Command, Frame, Loaded, Location, Menu, Outbox, PageEvent, Route, Services, Site, View,
    ViewState,
};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum SheetAction {
    Game(SheetGame),
    Rules(Rules),
    Difficulty(Difficulty),
    Another,
    Print,
    /// The address of the picture of this link, or why there is none.
    QrCodeDrawn(String, Loaded),
}

pub struct Worksheet {
    location: Location,
    /// Nothing while another view is on show.
    pub open: Option<OpenSheet>,
}

#[derive(Clone, PartialEq)]
pub struct OpenSheet {
    pub plan: Plan,
    pub sheet: Sheet,
    /// What was wrong with the address.
    pub notices: Vec<Message>,
    /// The link that the QR code holds, and the address of its picture once that is drawn.
    pub link: String,
    pub qr_code: Option<Loaded>,
}

type Out = Outbox<SheetAction>;

impl ViewState for Worksheet {
    type Action = SheetAction;

    fn update(&mut self, action: SheetAction, services: &mut Services, out: &mut Out) {
        let Some(open) = &mut self.open else { return };
        let mut plan = open.plan;
        match action {
            SheetAction::Print => return out.push(Command::Print),
            SheetAction::QrCodeDrawn(link, image) => {
                if link == open.link {
                    open.qr_code = Some(image);
                }
                return;
            }
            SheetAction::Game(game) => plan.game = game,
            SheetAction::Rules(rules) => plan.rules = rules,
            SheetAction::Difficulty(difficulty) => plan.difficulty = difficulty,
            SheetAction::Another => {
                plan.seed = short_seed(&mut services.random);
                out.cues.say(msg!(SheetMade));
            }
        }
        plan.edition = Edition::Second;
        *open = OpenSheet::new(plan, Vec::new(), &services.site, out);
    }

    fn notify(&mut self, event: &PageEvent, services: &mut Services, out: &mut Out) {
        let (PageEvent::Opened(location) | PageEvent::Navigated(location)) = event else { return };
        self.location = location.clone();
        self.open = (location.route.view == View::Worksheet).then(|| {
            let (plan, notices) =
                Plan::read(&location.route.rest, short_seed(&mut services.random));
            OpenSheet::new(plan, notices, &services.site, out)
        });
    }

    fn frame(&self, site: &Site) -> Option<Frame> {
        self.open.is_some().then(|| Frame::at(&self.location, site))
    }
}

impl Worksheet {
    pub fn new(site: &Site) -> Self {
        Self { location: Location::of_page(site), open: None }
    }
}

impl OpenSheet {
    fn new(plan: Plan, notices: Vec<Message>, site: &Site, out: &mut Out) -> Self {
        let sheet = Sheet::new(plan);
        let link = format!("{}{}", site.play(), sheet.query);
        out.push(Command::DrawQrCode(link.clone(), SheetAction::QrCodeDrawn));
        out.set_fragment(Route { view: View::Worksheet, rest: plan.write() }.fragment());
        Self { plan, sheet, notices, link, qr_code: None }
    }

    pub fn menus(&self) -> [Menu<SheetAction>; 3] {
        let Plan { game, rules, difficulty, .. } = self.plan;
        [
            Menu::of(msg!(FieldGame), game, SheetAction::Game),
            Menu::of_rules(rules, Last::Move, SheetAction::Rules),
            Menu::of(msg!(FieldDifficulty), difficulty, SheetAction::Difficulty),
        ]
    }

    pub fn notice(&self) -> Message {
        let fault = self.qr_code.clone().and_then(Result::err);
        Message::sentences(self.notices.clone())
            + fault.map(|fault| fault.message(msg!(QrCodeFailed))).unwrap_or_default()
    }
}
