//! Whole games, hints and reviews.

mod common;

use std::sync::Arc;

use common::{SOLVER, solver_with, start};
use hotter_connections::{
    Board, Error, Evidence, Referee, Rung, Session, Status, TileSet, Training, Turn, Verdict, examples,
};
use hotter_vectors::Model;
use itertools::Itertools;

fn fresh() -> Session {
    start(include_str!("../examples/boards/fresh.txt"))
}

/// A board on which the solver has nothing to go on.
fn gibberish() -> Session {
    SOLVER.start(Board::new(('一'..).take(16).map(String::from)).unwrap())
}

#[test]
fn the_first_examples_are_won() {
    for puzzle in examples().into_iter().take(8) {
        let (mut session, name) = (SOLVER.start(puzzle.board.clone()), puzzle.name.clone());
        assert_eq!(session.play_out(&mut Referee::new(puzzle)), Ok(Status::Won), "{name}");
        assert_eq!((session.advice().guess.len(), session.advice().win_chance), (0, 1.0));
    }
}

#[test]
fn each_kind_of_link_is_found_and_explained() {
    let others = "COD HADDOCK SALMON TROUT HURRY HASTEN RUSH SCURRY CHISEL HAMMER PLIERS WRENCH";
    let cases = [
        ("BASKET FOOT MEAT SNOW", Evidence::Phrases, "___BALL"),
        ("ALARM CRACKER DRILL ESCAPE", Evidence::Phrases, "FIRE ___"),
        ("CANINE FREIGHT KITTEN OZONE", Evidence::Wordplay, "ending with numbers"),
        ("ARMADA EARNEST HIPPO LEGEND", Evidence::Wordplay, "starting with body parts"),
        ("CASH HELM SLIME SOAK", Evidence::Wordplay, "trees plus a first letter"),
        ("AMONG CHEAP LUMP MILE", Evidence::Wordplay, "anagrams of fruits"),
        ("EYE QUEUE SEA WHY", Evidence::Wordplay, "homophones of letters"),
        ("CIVIC MADAM REFER ROTOR", Evidence::Wordplay, "palindromes"),
        ("BLUE CANOE SHOE THROUGH", Evidence::Wordplay, "rhymes"),
        ("LEAST SLATE STALE STEAL", Evidence::Wordplay, "anagrams of one another"),
        ("BRAVO DELTA FOXTROT TANGO", Evidence::Lists, "the NATO alphabet"),
        ("AMBLE MOSEY SAUNTER STROLL", Evidence::Lists, "meaning \"walk\""),
        ("ASTRONOMER BIOLOGIST CHEMIST GEOLOGIST", Evidence::WordNet, "kinds of scientist"),
    ];
    let misread = cases.into_iter().filter_map(|(tiles, evidence, text)| {
        let session = start(&format!("{others} {tiles}"));
        let group = session.board().group(&tiles.split(' ').collect_vec()).unwrap();
        let (reason, chance) = (session.reason(group).unwrap(), session.chance(group, Verdict::Correct));
        (reason.evidence != evidence || !reason.text.starts_with(text) || chance < 0.5)
            .then_some((tiles, reason, chance))
    });
    assert_eq!(misread.collect_vec(), []);
}

#[test]
fn rare_words_names_and_pictures_have_a_meaning() {
    let session = start("OEDIPUS SOPHOCLES POPSICLE ADIRONDACK KNICKKNACK TCHOTCHKE JACUZZI ELMO 🥓 👍🏽 $ & ZQXJ A B C");
    assert_eq!(session.unknown_tiles(), ["ZQXJ"]);
}

#[test]
fn no_reason_brings_in_an_offensive_word() {
    let boards = [
        "BIRTH DRESS SHAVE SHOWER SHAFT MEMBER ROD ORGAN GERMAN REICH SOLDIER FASCISM CHAIN WHIP COTTON MASTER",
        "SCREW BANG HUMP SHAG TART TRAMP FLOOZY SLAG JUGS MELONS RACK BUST PEACOCK BASS GRAPE ESSEX",
    ];
    for session in boards.map(start) {
        for &group in TileSet::groups().iter().filter(|&&group| session.chance(group, Verdict::Correct) > 1e-3) {
            let text = hotter_connections::plain(&session.reason(group).unwrap().text);
            let unfit =
                ["penis", "nazi", "hitler", "slave", "sex", "fuck", "slut", "whore", "prostitute", "rape", "cock"];
            assert!(!text.split(' ').any(|word| unfit.contains(&word)), "{text}");
        }
    }
}

#[test]
fn neither_the_order_nor_the_case_of_tiles_matters() {
    let board = examples().remove(7).board;
    let advice = SOLVER.start(board.clone()).advice();
    for seed in 1..3 {
        let reordered = Board::new(board.shuffled(seed).laid_out(TileSet::ALL)).unwrap();
        assert_eq!(SOLVER.start(reordered).advice(), advice);
    }
    let lower = SOLVER.start(Board::new(board.tiles().iter().map(|tile| tile.to_lowercase())).unwrap()).advice();
    assert_eq!((lower.guess.join(" ").to_uppercase(), lower.probability), (advice.guess.join(" "), advice.probability));
}

#[test]
fn verdicts_overrule_the_solver_and_can_be_undone() {
    let mut session = fresh();
    let before = session.advice();
    let refused = session.record_line("one away").unwrap().guess;
    assert_eq!(session.chance(refused, Verdict::Correct), 0.0);
    assert!(session.chance(refused, Verdict::OneAway) > 1.0 - 1e-9);
    session.record(Turn { guess: refused, verdict: Verdict::OneAway }).unwrap();
    assert_eq!(session.mistakes_left(), 3, "a repeated guess costs nothing");
    assert_eq!(session.undo().map(|turn| turn.guess), Some(refused));
    assert_eq!((session.advice(), session.undo()), (before, None));
}

#[test]
fn a_contradiction_names_only_the_turns_that_clash_and_changes_nothing() {
    let mut session = fresh();
    session.record_line("wrong: bolt, goose, hammer, straw").unwrap();
    session.record_line("correct: cod, haddock, perch, trout").unwrap();
    assert_eq!(
        session.record_line("wrong: cod, haddock, perch, dart").unwrap_err().to_string(),
        "COD, DART, HADDOCK, PERCH cannot be wrong: that contradicts COD, HADDOCK, PERCH, TROUT being correct"
    );
    assert_eq!(session.turns().len(), 2);
    let with_found_tile = session.board().group(&["cod", "bolt", "dart", "dash"]).unwrap();
    assert_eq!(session.odds(with_found_tile), Err(Error::AlreadyFound("COD".into())));
}

#[test]
fn the_fourth_mistake_loses_but_advice_goes_on() {
    let mut session = gibberish();
    assert_eq!(session.unknown_tiles().len(), 16);
    assert!((session.advice().probability - 1.0 / 455.0).abs() < 1e-4);
    assert_eq!(session.advice().red_herrings, []);
    for _ in 0..4 {
        assert_eq!(session.status(), Status::Playing);
        session.record_line("wrong").unwrap();
    }
    let advice = session.advice();
    assert_eq!((advice.status, advice.win_chance, advice.guess.len()), (Status::Lost, 0.0, 4));
}

#[test]
fn a_tile_that_fits_two_groups_is_a_red_herring() {
    let board = "MARS VENUS SATURN JUPITER MERCURY IRON TIN ZINC HURRY HASTEN RUSH SCURRY COD HADDOCK SALMON TROUT";
    let advice = start(board).advice();
    assert_eq!(advice.red_herrings[0].tile, "MERCURY");
}

#[test]
fn a_hint_owns_up_to_doubt() {
    let blind = gibberish().hint(Rung::Pair).unwrap();
    assert!(blind.unsure && blind.text.contains("unsure"));
}

#[test]
fn a_review_accounts_for_every_bit_and_tells_skill_from_luck() {
    let puzzle = examples().remove(0);
    let mut session = gibberish();
    for guess in puzzle.groups() {
        session.record(Turn { guess, verdict: Verdict::Correct }).unwrap();
    }
    let lucky = session.review();
    assert!((lucky.turns.iter().map(|turn| turn.bits).sum::<f64>() - 2_627_625f64.log2()).abs() < 0.01);
    assert!(lucky.luck > 0.9);

    let mut session = fresh();
    session.record_line("cod, bolt, goose, hammer: wrong").unwrap();
    assert_eq!(session.review().findable_after, None);
    session.play_out(&mut Referee::new(puzzle)).unwrap();
    let careless = session.review();
    assert!(careless.turns[0].skill < 0.6 && careless.turns[1].skill == 1.0 && careless.luck.abs() < 0.1);
    assert_ne!(careless.turns[0].solver_guess, careless.turns[0].guess);
    assert_eq!(careless.findable_after, Some(0));
}

#[test]
fn a_model_that_knows_no_tile_leaves_the_pack_to_do_the_work() {
    let solver = solver_with(Arc::new(Model::from_rows([("rivière", [1.0, 0.0])]).unwrap()));
    let puzzle = examples().remove(0);
    assert_eq!(solver.start(puzzle.board.clone()).play_out(&mut Referee::new(puzzle)), Ok(Status::Won));
}

#[test]
fn training_is_seeded_and_learns() {
    let boards = examples().into_iter().take(8).map(|puzzle| SOLVER.example(puzzle)).collect_vec();
    let (held_out, rest) = boards.split_first().unwrap();
    let train = |epochs| Training { seed: 3, ensemble: 1, epochs, without: None }.run(&rest.iter().collect_vec());
    let chance = |scorer| held_out.start(Arc::new(scorer)).chance_of_solution(held_out.puzzle.solution());
    assert_eq!(train(1).to_bytes(), train(1).to_bytes());
    assert!(chance(train(6)) > 1000.0 * chance(train(0)));
}
