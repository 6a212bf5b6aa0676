//! Colours, hints, traps, saved games and the setter's check.

mod common;

use common::{SOLVER, group, start};
use hotter_connections::{
    Colour, Difficulty, Error, Paste, Puzzle, Rung, SavedBoard, Session, Status, TileSet, Topic, Verdict, examples,
};
use itertools::Itertools;

const BOARD: &str = "HURRY MARS BASKET IRON HASTEN VENUS FOOT TIN RUSH SATURN MEAT ZINC SCURRY JUPITER SNOW MERCURY";
const ANSWER: &str = "MOVE FAST: HURRY, HASTEN, RUSH, SCURRY\nPLANETS: MARS, VENUS, SATURN, JUPITER\n\
                      METALS: IRON, TIN, ZINC, MERCURY\n___BALL: BASKET, FOOT, MEAT, SNOW";

fn practice() -> Session {
    SOLVER.practise(Puzzle::parse(ANSWER).unwrap())
}

fn colour_of(session: &Session, tile: &str) -> Colour {
    let groups = session.advice().solutions.remove(0).groups;
    assert!(groups.iter().map(|group| group.colour).all_unique());
    groups.into_iter().find(|group| group.tiles.iter().any(|own| own == tile)).unwrap().colour
}

#[test]
fn wordplay_is_purple_unless_the_game_says_otherwise() {
    let mut session = start(BOARD);
    assert_eq!(colour_of(&session, "SNOW"), Colour::Purple);
    session.set_purple_first(true);
    assert_eq!(session.advice().guess, ["BASKET", "FOOT", "MEAT", "SNOW"]);

    session.record_line("blue").unwrap();
    assert_eq!(colour_of(&session, "SNOW"), Colour::Blue);
    assert_eq!(colour_of(&session, &session.advice().guess[0]), Colour::Purple);
    assert_eq!(session.record_line("blue: hurry hasten rush scurry"), Err(Error::RepeatedColour(Colour::Blue)));
    assert_eq!(session.turns().len(), 1);
}

#[test]
fn a_mistyped_verdict_is_not_a_title() {
    let mut session = start(BOARD);
    assert!(matches!(session.record_line("wrnog: mars, venus, iron, tin"), Err(Error::UnknownVerdict(_))));
}

#[test]
fn a_ladder_stays_on_one_group_and_no_hint_gives_away_a_later_one() {
    let session = start(BOARD);
    for topic in ["", "mercury", "purple"] {
        let hints = session.hints_about(Topic::parse(session.board(), topic).unwrap(), usize::MAX).unwrap();
        let [.., pair, link, category, whole] = &hints[..] else { panic!("{hints:?}") };
        assert!(hints.iter().flat_map(|hint| &hint.tiles).all(|tile| whole.tiles.contains(tile)), "{hints:?}");
        let named = |text: &str| session.board().tiles().iter().filter(|tile| text.contains(*tile)).count();
        assert_eq!([pair, link, category, whole].map(|hint| named(&hint.text)), [2, 2, 0, 4], "{hints:?}");
        let theme = session.reason(session.board().group(&whole.tiles).unwrap()).unwrap().text;
        assert!(category.text.contains(&theme) && !link.text.contains(&theme));
    }
    let about = |topic| session.hint_about(Topic::parse(session.board(), topic).unwrap(), Rung::Group).unwrap();
    assert_eq!(about("mercury").tiles, ["IRON", "MERCURY", "TIN", "ZINC"]);
    let first = |topic| session.hint_about(Topic::parse(session.board(), topic).unwrap(), Rung::Beware).unwrap().text;
    assert!(first(colour_of(&session, "MERCURY").name()).starts_with("Beware of MERCURY"));
    assert!(first("purple").starts_with("Start from"), "none of its tiles seems to belong elsewhere");
    assert_eq!(about("Purple").tiles, ["BASKET", "FOOT", "MEAT", "SNOW"]);
    assert!(about("iron, tin, zinc, mercury").text.contains("might go together"));
    assert!(about("mars, hurry, snow, zinc").text.contains("no link"));
    assert_eq!(Topic::parse(session.board(), "pluto"), Err(Error::UnknownTopic("pluto".into())));
}

#[test]
fn hints_are_true_when_the_puzzle_is_known() {
    for puzzle in examples().into_iter().skip(8).step_by(4) {
        let session = SOLVER.practise(puzzle.clone());
        for (category, colour) in puzzle.categories.iter().zip(Colour::ALL) {
            let hints = session.hints_about(Topic::Colour(colour), usize::MAX).unwrap();
            let tiles = puzzle.board.names(category.tiles);
            assert!(hints.iter().all(|hint| !hint.unsure && hint.tiles.iter().all(|tile| tiles.contains(tile))));
            assert!(hints[3].text.contains(&category.title), "{hints:?}");
        }
        assert_eq!(session.advice(), SOLVER.start(puzzle.board).advice(), "advice stays blind");
    }
}

#[test]
fn practice_keeps_the_rules_and_the_review_names_the_trap() {
    let mut session = practice();
    assert_eq!(session.play(group(&session, "mars venus saturn mercury")), Ok(Verdict::OneAway));
    assert_eq!(session.review().turns[0].trap, None, "it would give the answer away");
    assert_eq!(session.play(group(&session, "iron tin zinc mercury")), Ok(Verdict::Correct));
    assert_eq!(session.play(group(&session, "iron mars venus saturn")), Err(Error::AlreadyFound("IRON".into())));
    assert_eq!(
        session.hints_about(Topic::parse(session.board(), "tin").unwrap(), 1),
        Err(Error::AlreadyFound("TIN".into()))
    );
    for guess in ["mars venus snow foot", "mars venus snow meat", "mars venus snow rush"] {
        assert_eq!(session.shown_groups().len(), 1);
        session.play(group(&session, guess)).unwrap();
    }
    assert_eq!((session.status(), session.shown_groups().len()), (Status::Lost, 4));
    assert_eq!(session.play(group(&session, "mars venus saturn jupiter")), Err(Error::GameOver));

    let traps = session.review().turns.into_iter().map(|turn| turn.trap.unwrap_or_default()).collect_vec();
    assert!(traps[0].starts_with("MERCURY was a red herring: it seems to fit ("), "{traps:?}");
    assert!(traps[0].ends_with("the fourth tile was JUPITER. MERCURY belongs with \"METALS\".") && traps[1].is_empty());
    assert!(traps[2].contains("MARS and VENUS with \"PLANETS\""), "{traps:?}");
}

#[test]
fn a_saved_game_keeps_its_layout_titles_colours_and_mistakes() {
    let text = "SPACE (green): MARS, VENUS, SATURN, JUPITER\nwrong: IRON, TIN, FOOT, MEAT\nMistakes Remaining: 1";
    let session = start(&format!("{BOARD}\n{text}"));
    let reopened = start(&serde_json::to_string(&session.save()).unwrap());
    assert_eq!(reopened.board().laid_out(TileSet::ALL).join(" "), BOARD);
    let shown = reopened.shown_groups().remove(0);
    assert_eq!((&*shown.title, shown.colour, reopened.mistakes_left()), ("SPACE", Some(Colour::Green), 1));
    assert_eq!(reopened.advice(), session.advice());
    assert_eq!(SOLVER.start(examples().remove(0).board).resume(session.save()), Err(Error::OtherBoard));
}

#[test]
fn a_game_saved_in_the_first_format_opens() {
    let tiles = BOARD.split(' ').sorted().collect_vec();
    let turns = [serde_json::json!({"tiles": ["MARS", "MERCURY", "SATURN", "VENUS"], "verdict": "one away"})];
    let saved = |version: u32| serde_json::json!({"version": version, "tiles": tiles, "turns": turns}).to_string();
    assert!(SavedBoard::is_save(&saved(1)));
    assert_eq!(start(&saved(1)).advice(), start(&format!("{BOARD}\none away: mars mercury saturn venus")).advice());
    assert_eq!(Paste::parse(&saved(3)), Err(Error::NewerSave));
}

#[test]
fn a_setter_learns_of_second_solutions_herrings_and_colours() {
    let fair = SOLVER.check(&Puzzle::parse(ANSWER).unwrap());
    assert_eq!((&*fair.groups[3].title, fair.difficulty, fair.won), ("___BALL", Difficulty::Easy, true));
    assert_eq!((&*fair.red_herrings[0].tile, fair.second_solutions.len()), ("MERCURY", 0));

    let swappable = "FRUITS: APPLE, BANANA, MANGO, ORANGE\nCOLORS: BLUE, GREEN, LIME, PURPLE\n\
                     TOOLS: CHISEL, HAMMER, PLIERS, WRENCH\nFISH: COD, HADDOCK, SALMON, TROUT";
    let unfair = SOLVER.check(&Puzzle::parse(swappable).unwrap());
    let second = unfair.second_solutions[0].groups.iter().map(|group| group.tiles.join(" ")).sorted().collect_vec();
    assert_eq!(second, ["APPLE BANANA LIME MANGO", "BLUE GREEN ORANGE PURPLE"]);
}
