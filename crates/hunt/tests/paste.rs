//! Games as players copy, type and save them.

use hotter_hunt::{Clue, Error, Game, Paste, detect_game};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(game: Game, text: &str) -> String {
    Paste::read(text, game).unwrap().clues.iter().join(" | ")
}

#[test]
fn semantle_tables_in_every_layout() {
    let layouts = [
        "#\tGuess\tGetting close?\n2\tcold\t-3.80\t(cold)\n1\tNew York\t29.65\t566/1000\u{a0} \n2\tcold\t-3.80\t(cold)",
        "2\ncold\n-3.80\n(cold)\n\n1\nNew York\n29.65\n566/1000  \n",
        "2 cold −3.80 far 1 New York 29.65 566/1000",
        "\"#\",\"Guess\"\r\n\"1\",\"New York\",\"29,65\",\"566/1000\"\r\n\"2\",\"cold\",\"-3,8\",\"tepid\"\r\n",
        "1.0,New York,2.965E+01,566/1000\n2.0,cold,-３.８,far",
        "guess,similarity,rank\nNew York,29.65,566/1000\ncold,(3.80),(cold)",
        "Semantle #812\n1,New York,29.65,566/1000\n2,cold,-3.80,(cold)",
        "| New York | 29.65 | 566/1000 |\n| cold | -3.80 | 1000위 이상 |",
    ];
    for layout in layouts {
        assert_eq!(read(Game::Semantle, layout), "New York 29.65 566/1000 | cold -3.80 cold", "{layout:?}");
    }
}

#[test]
fn typed_scores_with_any_separator() {
    let layouts = [
        "sea 21.50\nhot dog 7",
        "sea: 21.5, hot dog: 7",
        "My game\n\nguess;score\nsea;21,5\n;\nhot dog;7",
        "sea - 21.5%\rhot dog = 7.00",
        "sea21.50 hot dog7.00",
        "score,word,number\n21.50,sea,1\n7.00,hot dog,2",
        "word\tguess\tscore\nhot dog\t2\t7\nsea\t1\t21,5",
        "word;score\rsea;21,5\rhot dog;7\rTotal;28,5",
        "```sea 21.50\nhot dog 7```",
        "[{\"sea\": 21.5}, {\"hot dog\": 7}]",
        "score\tword\trank\n21.50\tsea\t\n7\thot dog",
        "# played 2 Jan 2027\nsea 21,500\nhot dog 700e-2",
        "```json\n[{\"word\": \"sea\", \"score\": 21.5}, {\"score\": 7, \"word\": \"hot dog\"}]\n```",
    ];
    for layout in layouts {
        assert_eq!(read(Game::Semantle, layout), "sea 21.50 | hot dog 7.00", "{layout:?}");
    }
    assert_eq!(
        read(Game::Semantle, "xyzzy unknown\nunknown 3.1\nfar unknown"),
        "xyzzy unknown | unknown 3.10 | far unknown"
    );
}

#[test]
fn a_heading_settles_whether_a_comma_is_decimal() {
    assert_eq!(read(Game::Cemantix, "word,score,rank\nriver,40,94"), "river 40.00 94");
    assert_eq!(read(Game::Cemantix, "word,score,warmth\nriver,40,94"), "river 40.00 94");
    assert_eq!(read(Game::Cemantix, "word,score\nriver,40,94"), "river 40.94");
}

#[test]
fn a_guess_that_is_a_number_is_set_aside_and_not_given_to_the_last_one() {
    let paste = Paste::read("boat 47.61\n1984 12.30\nsea 30.10", Game::Semantle).unwrap();
    assert_eq!(paste.clues.iter().join(" | "), "boat 47.61 | sea 30.10");
    assert_eq!(paste.skipped, [(2, "1984 12.30".into())]);
}

#[test]
fn a_label_with_its_own_score_is_a_guess() {
    assert_eq!(read(Game::Semantle, "sea 21.55\ncorrect 12\nfar 3"), "sea 21.55 | correct 12.00 | far 3.00");
    assert_eq!(read(Game::Semantle, "1\tsea\t21.55\n2\tTotal\t3.10"), "sea 21.55 | Total 3.10");
    assert_eq!(Paste::read("sea 0,215", Game::Pimantle).unwrap().clues[0].score, Some(0.215));
}

#[test]
fn cemantix_and_pimantle_columns() {
    assert_eq!(read(Game::Cemantix, "2\tété\t35,65\t😎\t916\t\n1\tрека\t6,26\t🥶\t\t\n"), "река 6.26 | été 35.65 916");
    let pimantle = "2\nwarm\n0.62\n#4\n🔥🔥🔥\n1\nhot\n-0.01\n--\nCold\n";
    let reversed = "Heat\tRank\tSimilarity\tGuess\t#\nToasty\t#4\t0.62\twarm\t2\nCold\t--\t-0.01\thot\t1";
    for layout in [pimantle, reversed] {
        assert_eq!(read(Game::Pimantle, layout), "hot -0.01 Cold | warm 0.62 4");
    }
}

#[test]
fn ranks_under_counters_and_run_together() {
    let layouts = [
        "GAME: #812\nGUESSES: 2\nHINTS: 0\ngame\n585\ncold\n15621\ngame\n585",
        "GAME:#812GUESSES:2\ngame585cold15621",
        "word,rank\ngame,585\ncold,\"15,621\"",
        "game 585.0\ncold 15 621",
        "Exported: 2027-01-02\nrank;word\n585;game\ncold;15621",
        "1. game 585\n2. cold 15.621",
        "word,guess,rank\ncold,2,15621\ngame,1,585",
        "word,rank,guess\ncold,15621,2\ngame,585,1",
        "position,word,distance\n1,game,585\n2,cold,15621",
        "Monday 4 January\ngame 585\ncold 15621",
        "I played contexto.me #812 and got it in 14 guesses.\n\n🟩🟩 3\n🟥 7\ngame 585\ncold 15621",
    ];
    for layout in layouts {
        assert_eq!(read(Game::Contexto, layout), "game 585 | cold 15621", "{layout:?}");
    }
    assert_eq!(
        read(Game::Proximity, "ice 💡\n5 away\ncold cold\nfar\ncold\nmp3 17"),
        "ice 5 | cold cold | far cold | mp3 17"
    );
}

#[test]
fn any_word_can_be_a_guess_on_the_line_protocol() {
    let words = hotter_lexicon::Lexicon::english().entries().map(|entry| entry.word()).take(12_000);
    for (word, (game, value)) in words.cartesian_product([
        (Game::Semantle, "3.20"),
        (Game::Proximity, "58"),
        (Game::Proximity, "cold"),
        (Game::Pimantle, "unknown"),
    ]) {
        assert_eq!(read(game, &format!("{word} {value}")), format!("{word} {value}"));
    }
}

#[test]
fn banners_are_not_guesses() {
    let figures = |game, text| {
        let paste = Paste::read(text, game).unwrap();
        (paste.banner.iter().map(|mark| (mark.rank, mark.score)).collect_vec(), paste.clues.iter().join(" | "))
    };
    let sentence = "Today is puzzle number 40. The nearest word has a similarity of 61.28, the tenth-nearest has a\n\
                    similarity of 45.92 and the one thousandth nearest word has a similarity of 26.53.\nnearest 3.20";
    for text in [sentence, "banner 61.28 45.92 26.53\nnearest 3.20"] {
        assert_eq!(figures(Game::Semantle, text), (vec![(1, 61.28), (10, 45.92), (999, 26.53)], "nearest 3.20".into()));
    }
    let scale =
        "‰\t\t°C\n1000\t🥳\t100,00\n999\t😱\t55,34\n990\t🔥\t46,90\n900\t🥵\t34,49\n1\t😎\t20,66\n1\tmer\t3,20\t🥶";
    assert_eq!(
        figures(Game::Cemantix, scale),
        (vec![(1, 55.34), (10, 46.9), (100, 34.49), (999, 20.66)], "mer 3.20".into())
    );
}

#[test]
fn what_cannot_be_read_is_reported() {
    assert_eq!(
        Paste::read("sea 21.55\nlake 1O.5\npond 3.20", Game::Semantle).unwrap().skipped,
        [(2, "lake 1O.5".into())]
    );
    assert_eq!(
        Paste::read("word,score\nsea,NaN\npond,3.20\n,4.10", Game::Semantle).unwrap().skipped,
        [(4, "4.10".into()), (2, "sea".into())]
    );
    assert_eq!(Paste::read("just words", Game::Semantle), Err(Error::NoClues(Game::Semantle)));
    assert!(matches!(Paste::read("sea 12\nlake 21.55", Game::Contexto), Err(Error::NotARank { line: 2, .. })));
    assert_eq!(
        Paste::read(&(0..4000).map(|n| format!("w{n} 1.5\n")).join(""), Game::Semantle),
        Err(Error::TooManyClues)
    );
}

#[test]
fn a_paste_tells_its_game() {
    assert_eq!(detect_game("1\tsea\t21.55\t(cold)"), [Game::Semantle]);
    assert_eq!(detect_game("1\tmer\t21,55\t🥶"), [Game::Cemantix]);
    assert_eq!(detect_game("1\nsea\n0.21\n--\nCool"), [Game::Pimantle]);
    assert_eq!(detect_game("GUESSES: 1\nsea\n585"), [Game::Contexto]);
    assert_eq!(detect_game("sea 58"), [Game::Contexto, Game::Proximity]);
    assert_eq!(detect_game("no numbers here"), []);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn scores_survive_any_layout(
        rows in prop::collection::btree_map("[a-zé]{2,8}|cold|far|hot|game|found|away|unknown", -3000..9999, 1..12),
        separator in "\t|\n| |;|: | \\| ",
        decimal in "[.,]",
        numbered: bool,
    ) {
        let clues = rows.iter().map(|(word, &score)| Clue::scored(word, f64::from(score) / 100.0)).collect_vec();
        let text = clues.iter().zip(1..).map(|(clue, number): (_, u32)| {
            let cells = [number.to_string(), clue.word.clone(), clue.value().replace('.', &decimal)];
            cells[usize::from(!numbered)..].join(&separator)
        }).join("\n");
        prop_assert_eq!(read(Game::Semantle, &text), clues.iter().join(" | "));
    }

    #[test]
    fn any_text_gives_an_error_or_clues_with_values(
        text in "([0-9]{1,5}|[a-zé위]{1,4}|cold|nearest |banner|/1000|🔥|[-#.,;:\t\n \"()']){0,40}",
    ) {
        for game in Game::ALL {
            let clues = Paste::read(&text, game).unwrap_or_default().clues;
            prop_assert!(clues.iter().all(|clue| !clue.word.is_empty() && !clue.value().is_empty()));
        }
    }
}
