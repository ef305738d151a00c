use crate::support::{InEnglish, Tab, rng};
use nim::games::{self, Kind};
use nim::session::reason;
use nim::setup::link;

const GUIDE: &str = include_str!("../../locales/en/guide.html");

fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split(close).next().unwrap()).collect()
}

#[test]
fn every_worked_position_agrees_with_the_solver_and_every_preset_is_among_them() {
    let mut worked = Vec::new();
    for row in GUIDE.lines().filter(|line| line.contains("<th scope=\"row\"><a")) {
        let setup = link::read(between(row, "href=\"", "\"")[0]).setup;
        let start = setup.draw(&mut rng(1));
        let binary = |value: u64| format!("{} {} {}", value >> 2, value >> 1 & 1, value & 1);
        let heaps: Vec<String> = start.parts().iter().map(|part| binary(part.grundy().0)).collect();
        let moves = reason::winning_moves(&start, setup.rules).en().replace('\n', "<br>");
        let moves = if moves.is_empty() {
            "None: play second".into()
        } else {
            moves.replace("heap ", "heap&nbsp;")
        };
        let expected = [heaps.join("<br>"), binary(start.nim_sum().0), moves];
        let cells = between(row, "<td>", "</td>");
        assert_eq!(cells, expected[3 - cells.len()..]);
        assert!(row.contains(&format!(">{}</a>", games::sizes(&start).en())));
        worked.push(setup.written_start());
    }
    assert_eq!(worked.len(), 7);
    assert!(
        Kind::Nim
            .rulebook()
            .presets()
            .iter()
            .all(|preset| worked.iter().any(|start| start == preset.start))
    );
}

#[test]
fn every_link_opens_a_game_or_a_section() {
    for address in between(GUIDE, "href=\"", "\"")
        .into_iter()
        .filter(|&it| !["./games/", "./theory/"].contains(&it))
    {
        let tab = Tab::open(address);
        assert_eq!((tab.address().as_str(), tab.play.current.notices.len()), (address, 0));
        assert!(
            !address.starts_with("#guide/") || GUIDE.contains(&format!("id=\"{}\"", &address[1..]))
        );
    }
}
