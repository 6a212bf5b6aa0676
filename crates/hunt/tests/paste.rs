//! Games as players copy, type and save them.

use hotter_hunt::{Clue, Game, Paste, PasteError, Rereading, detect_game};
use hotter_lexicon::Language;
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[track_caller]
fn paste(game: Game, text: &str) -> Paste {
    Paste::read(text, game).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn read(game: Game, text: &str) -> String {
    paste(game, text).clues.iter().join(" | ")
}

#[track_caller]
fn skipped(game: Game, text: &str) -> Vec<String> {
    paste(game, text).skipped.into_iter().map(|skipped| skipped.text).collect()
}

#[track_caller]
fn all_read_as(game: Game, expected: &str, layouts: &[&str]) {
    let misread =
        layouts.iter().map(|text| (text, Paste::read(text, game).map(|paste| paste.clues.iter().join(" | "))));
    let misread = misread.filter(|(_, read)| read.as_deref() != Ok(expected)).collect_vec();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn semantle_tables_in_every_layout() {
    let layouts = [
        "#\tGuess\tGetting close?\n2\tcold\t-3.80\t(cold)\n1\tNew York\t29.65\t566/1000\u{a0} \n2\tcold\t-3.80\t(cold)",
        "2\ncold\n-3.80\n(cold)\n\n1\nNew York\n29.65\n566/1000  \n",
        "2 cold −3.80 far 1 New York 29.65 566/1000",
        "\"#\",\"Guess\"\r\n\"1\",\"New York\",\"29,65\",\"566/1000\"\r\n\"2\",\"cold\",\"-3,80\",\"tepid\"\r\n",
        "1.0,New York,2.965E+01,566/1000\n2.0,cold,-３.８０,far",
        "guess,similarity,rank\nNew York,29.65,566/1000\ncold,(3.80),(cold)",
        "Yesterday: water 45.04, air 60.10\n1\tNew York\t29.65\t566 / 1000\n2\tcold\t-3.80\t(cold)",
        "Semantle #812\n1,New York,29.65,566/1000\n2,cold,-3.80,(cold)",
        "| New York | 29.65 | 566/1000 |\n| cold | -3.80 | 1000위 이상 |",
        "1\tNew York\n(player2)\n29.65\t566/1000😎(player2)\n2\tcold\n(me)\n-3.80\t(cold)😎(me)",
        "Wins:\t1\nAverage:\t35.20\n#\tGuess\tSimilarity\tGetting close?\n1\tNew York\t29.65\t566/1000\n2\tcold\t-3.80\t(cold)",
        "1\tNew York\t29.65\t566/1000\n2\tcold\t-3.80\t(cold)\nSemantle #816\n✅ 100 Guesses\nGuess #3\n🥈 990/1000\n💡1 Hints",
        "1\tNew York\t29.65\t566/1000\ncold -3.80 cold",
    ];
    all_read_as(Game::Semantle, "New York 29.65 566/1000 | cold -3.80 cold", &layouts);
}

#[test]
fn typed_scores_with_any_separator() {
    let layouts = [
        "sea 21.55\nhot dog 7.01",
        "sea: 21.55, hot dog: 7.01",
        "My game\n\nguess;score\nsea;21,55\n;\nhot dog;7,01",
        "sea - 21.55%\rhot dog = 7.01",
        "sea21.55 hot dog7.01",
        "My guesses: sea—21.55, hot dog—7.01",
        "sea (21.55)\nhot dog (7.01)",
        "- sea -> 21.55\n- hot dog → 7.01",
        "21.55 sea\n7.01 hot dog",
        "21.55\nsea\n7.01\nhot dog",
        "score,word,number\n21.55,sea,1\n7.01,hot dog,2",
        "word\tguess\tscore\nhot dog\t2\t7.01\nsea\t1\t21,55",
        "word;score\rsea;21,55\rhot dog;7,01\rTotal;28,56",
        "```sea 21.55\nhot dog 7.01```",
        "score\tword\trank\n21.55\tsea\t\n7.01\thot dog",
        "# played 2 Jan 2027\nsea 21,550\nhot dog 701e-2",
        "My closest guesses so far today:\nsea 21.55 (closest so far)\nhot dog 7.01 nearest yet",
        "sea 21.55\nhot dog 7.01\nUnknown word\nnothing found\nPuzzle solved\nWins: 100",
        "Best: 21.55\nsea 21.55\nhot dog 7.01\nWin rate 100.0%",
        "[('sea', 21.55), ('hot dog', 7.01)]",
    ];
    all_read_as(Game::Semantle, "sea 21.55 | hot dog 7.01", &layouts);
    assert_eq!(
        read(Game::Semantle, "xyzzy unknown\nunknown 3.10\nfar unknown\nqwerty not found"),
        "xyzzy unknown | unknown 3.10 | far unknown | qwerty unknown"
    );
}

#[test]
fn a_score_is_as_precise_as_it_is_written() {
    let tolerances = |game| {
        let clues = paste(game, "sea 21.6\nlake 21.60\npond 22\nbay 61.60").clues;
        clues.iter().map(|clue| (1e6 * clue.cosine(game).unwrap().tolerance).round()).collect_vec()
    };
    assert_eq!(tolerances(Game::Semantle), [500.0, 50.0, 5000.0, 50.0]);
    assert_eq!(tolerances(Game::Pimantle), [561.0, 111.0, 5061.0, 294.0]);
    assert_eq!(read(Game::Semantle, "sea 21.6\nhot dog 7"), "sea 21.6 | hot dog 7");
}

#[test]
fn a_heading_settles_whether_a_comma_is_decimal() {
    assert_eq!(read(Game::Cemantix, "word,score,rank\nriver,40,94"), "river 40 94");
    assert_eq!(read(Game::Cemantix, "word,score,warmth\nriver,40,94"), "river 40 94");
    assert_eq!(read(Game::Cemantix, "word,score,rank\nriver,40.71,944.0"), "river 40.71 944");
    assert_eq!(read(Game::Contexto, "word,rank\nRio de Janeiro,94\nsea,7"), "Rio de Janeiro 94 | sea 7");
    assert_eq!(read(Game::Cemantix, "word,score\nriver,40,94"), "river 40.94");
}

#[test]
fn a_label_with_its_own_score_is_a_guess() {
    assert_eq!(
        read(Game::Semantle, "sea 21.55\ncorrect 12\nfar 3\naway 1.50"),
        "sea 21.55 | correct 12 | far 3 | away 1.50"
    );
    assert_eq!(read(Game::Semantle, "1\tsea\t21.55\n2\tTotal\t3.10"), "sea 21.55 | Total 3.10");
}

#[test]
fn cemantix_and_pimantle_columns() {
    assert_eq!(read(Game::Cemantix, "2\tété\t35,65\t😎\t916\t\n1\tрека\t6,26\t🥶\t\t\n"), "река 6.26 | été 35.65 916");
    assert_eq!(read(Game::Cemantix, "été\n35,65\n916\nmer\n36,26\n920"), "été 35.65 916 | mer 36.26 920");
    let layouts = [
        "2\nwarm\n62.01\n#4\n🔥🔥🔥\n1\nhot\n-0.01\n--\nCold\n",
        "2\nwarm\n62.01\n#4\nHint\n1\nhot\n-0.01\n--\nCold\n",
        "Heat\tRank\tSimilarity\tGuess\t#\nToasty\t#4\t62.01\twarm\t2\nCold\t--\t-0.01\thot\t1",
    ];
    all_read_as(Game::Pimantle, "hot -0.01 Cold | warm 62.01 4", &layouts);
    assert_eq!(paste(Game::Pimantle, "sea 20.01 #808").clues[0].shown(Game::Pimantle), "20.01 #808 Warm");
}

#[test]
fn ranks_under_counters_and_run_together() {
    let layouts = [
        "GAME: #812\nGUESSES: 2\nHINTS: 0\ngame\n585\ncold\n15621\ngame\n585",
        "PARTITA:\n#812\nTENTATIVI:\n2\nAIUTI:\n1\ngame\n585\ncold\n15621",
        "Guesses\n2\nHints\n1\ngame\n585\ncold\n15621",
        "Guesses 2\nHints 3\ngame 585\ncold 15621",
        "Hints used: 1\nGame: 812\ngame\n585\ncold\n15621",
        "game 585\ncold 15621\nHints: 1",
        "game\n585\ncold\n15621\nHints 1",
        "GAME:#812GUESSES:2\ngame585cold15621",
        "word,rank\ngame,585\ncold,\"15,621\"",
        "You got the word #812\nin 4 guesses and 1 hints.\ngame\n585\ncold\n15621\npage 1 of 2",
        "GAME:#812GUESSES:2HINTS:1game585cold15621",
        "game 585.0\ncold 15 621",
        "game-585\ncold-15,621",
        "game #585, cold #15621",
        "game 585 so close\ncold 15621st",
        "Exported: 2027-01-02\nrank;word\n585;game\ncold;15621",
        "1. game 585\n2. cold 15.621",
        "1\ngame\n585\n2\ncold\n15621",
        "585 game\n15621 cold",
        "GAME: #812\nGUESSES: 2\n585\ngame\n15621\ncold",
        "word,guess,rank\ncold,2,15621\ngame,1,585",
        "word,rank,guess\ncold,15621,2\ngame,585,1",
        "position,word,distance\n1,game,584\n2,cold,15620",
        "Monday 4 January\ngame 585\ncold 15621",
        "I played contexto.me #812 and got it in 14 guesses and 1 hints.\n\n🟩🟩 3\n🟥 1\ngame 585\ncold 15621",
        "game\n585\ncold\n15621\nJugué contexto.me #5 y me rendí con 2 intentos y 1 pistas.",
        "game\n585\ncold\n15621\n:green_square::green_square: 5\n:red_square: 1",
        "game\n585\ncold\n15621\ncat 1O34\ndog 1 O34",
    ];
    all_read_as(Game::Contexto, "game 585 | cold 15621", &layouts);
    assert_eq!(
        read(Game::Proximity, "Guesses: 5\nice 💡\n5 away\ncold cold\nfar\ncold\nmp3 17\naway\n9 away"),
        "ice 5 | cold cold | far cold | mp3 17 | away 9"
    );
}

#[test]
fn a_phone_s_capitals_do_not_make_a_counter() {
    assert_eq!(read(Game::Contexto, "Tips 585\nboat 23\nship 35"), "Tips 585 | boat 23 | ship 35");
    assert_eq!(read(Game::Contexto, "Boat: 23\nTips: 585\nGame: 812\nPISTAS: 1"), "Boat 23 | Tips 585 | Game 812");
    assert_eq!(read(Game::Contexto, "Boat 23\nHarbor 1"), "Boat 23 | Harbor 1");
}

#[test]
fn only_a_winning_value_on_a_real_guess_wins() {
    for text in
        ["Hints used: 1", "PISTAS: 1", ":red_square: 1", "cat 1O34", "xyzzy not found", "I got 1 hint", "word found"]
    {
        for game in Game::ALL {
            let clues = Paste::read(text, game).unwrap_or_default().clues;
            assert!(!clues.iter().any(|clue| clue.is_win(game)), "{text} in {game}");
        }
    }
    for (game, text) in [
        (Game::Contexto, "GUESSES: 2\nharbor\n1\nboat\n23"),
        (Game::Proximity, "harbor 0"),
        (Game::Semantle, "2\tharbor\t100.00\tFOUND!\n1\tboat\t47.61\t978/1000"),
        (Game::Pimantle, "1\nharbor\n100.00\n#0\nFLAMEO, HOTMAN!"),
        (Game::Cemantix, "harbor 100"),
    ] {
        let winners = paste(game, text).clues.into_iter().filter(|clue| clue.is_win(game)).map(|clue| clue.word);
        assert_eq!(winners.collect_vec(), ["harbor"]);
    }
    assert!(!paste(Game::Cemantix, "port 99,99 1000").clues[0].is_win(Game::Cemantix));
}

#[test]
fn any_word_can_be_a_guess_on_the_line_protocol() {
    let pack = hotter_data::pack(Language::English);
    let words = pack.lexicon().entries().map(|entry| entry.word()).take(6000);
    for (word, (game, value)) in words.cartesian_product([
        (Game::Semantle, "3.20"),
        (Game::Contexto, "1"),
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
        let paste = paste(game, text);
        (paste.banner.iter().map(|mark| (mark.rank, mark.score)).collect_vec(), paste.clues.iter().join(" | "))
    };
    let english = "Today is puzzle number 40. The nearest word has a similarity of 61.28, the tenth-nearest has a\n\
                   similarity of 45.92 and the one thousandth nearest word has a similarity of 26.53.\nnearest 3.20";
    let german =
        "Das beste Wort hat den Wert 61,28, das zehnte hat den Wert 45,92 und das letzte hat 26,53.\nnearest 3.20";
    for text in [english, german, "banner 61.28 45.92 26.53\nnearest 3.20"] {
        assert_eq!(figures(Game::Semantle, text), (vec![(1, 61.28), (10, 45.92), (999, 26.53)], "nearest 3.20".into()));
    }
    let scale = "‰\t🌡\t°C\n1000\t🥳\t100,00\n999\t😱\t55,34\n990\t🔥\t46,90\n900\t🥵\t34,49\n1\t😎\t20,66\n\t🥶\t0,00\n\
                 \t🧊\t-100,00\n1\tmer\t3,20\t🥶";
    for text in [scale, &scale.replace('\t', "\n")] {
        let marks = vec![(1, 55.34), (10, 46.9), (100, 34.49), (999, 20.66)];
        assert_eq!(figures(Game::Cemantix, text), (marks, "mer 3.20".into()));
    }
}

#[test]
fn json_is_read_by_its_shape_or_refused() {
    let scored = [
        r#"[{"word": "sea", "score": 21.55}, {"score": 7.01, "word": "hot dog"}]"#,
        "```json\n[{\"sea\": 21.55}, {\"hot dog\": 7.01}]\n```",
        "My game\n{\"guess\": \"sea\", \"similarity\": \"21.55\"}\n{\"guess\": \"hot dog\", \"similarity\": 7.01}",
        r#"{"data": [{"neighbor": "sea", "similarity": 0.2155}, {"neighbor": "hot dog", "similarity": 0.0701}]}"#,
        r#"{"hot dog": [2, [7.01, null]], "sea": [1, [21.55, null]]}"#,
        r#"[[7.0100001, "hot dog", null, 2], [21.5499999, "sea", null, 1]]"#,
    ];
    all_read_as(Game::Semantle, "sea 21.55 | hot dog 7.01", &scored);
    let state = r#"{"gameData": [{"gameId": 1, "guessHistory": [{"lemma": "cat", "word": "cats", "distance": 1}]}]}"#;
    assert_eq!(read(Game::Contexto, state), "cat 2");
    assert_eq!(paste(Game::Contexto, state).rereading, Some(Rereading::Distances));
    for (game, text) in
        Game::ALL.into_iter().cartesian_product([r#"{"wins": 1, "games": 100}"#, r#"[["boat", 1]]"#, "[]"])
    {
        assert_eq!(Paste::read(text, game), Err(PasteError::UnknownJson));
    }
    assert!(matches!(Paste::read(r#"[{"word": "sea", "rank": 1"#, Game::Contexto), Err(PasteError::BrokenJson(_))));
}

#[test]
fn a_reading_that_fits_far_better_is_taken_and_named() {
    for (text, rereading) in [
        ("bay-48.60\nsea-21.55\ntax--3.20", Rereading::Hyphens),
        ("bay -48.60\nsea -21.55\ntax --3.20", Rereading::Hyphens),
        ("bay 0.4860\nsea 0.2155\ntax -0.0320", Rereading::Fractions),
        ("48.60 bay\n21.55 sea\n-3.20 tax", Rereading::ValuesFirst),
    ] {
        assert_eq!(read(Game::Semantle, text), "bay 48.60 | sea 21.55 | tax -3.20");
        assert_eq!(paste(Game::Semantle, text).rereading, Some(rereading));
    }
    assert_eq!(read(Game::Pimantle, "bay 0.49\nsea 0.22\ntax -0.03"), "bay 49 | sea 22 | tax -3");
    assert_eq!(read(Game::Semantle, "bay48.60 tax-3.20"), "bay 48.60 | tax -3.20");
    assert_eq!(read(Game::Semantle, "the 0.6234"), "the 0.62");
    for ranks in ["boat 23\ntable 12707", "boat\n23\nship\n35"] {
        assert_eq!(Paste::read(ranks, Game::Semantle), Err(PasteError::NotScores(Game::Semantle)));
    }
    assert!(matches!(Paste::read("sea 12\nlake 21.55", Game::Contexto), Err(PasteError::NotARank { .. })));
}

#[test]
fn two_games_in_one_paste_are_refused() {
    for (game, text) in [
        (Game::Semantle, "2\twater\t45.04\n1\tmetal\t18.57\n1\tboat\t47.61\n2\tship\t43.60"),
        (Game::Semantle, "water 45.04\nmetal 18.57\nwater 12.10\nmetal 3.60"),
        (Game::Semantle, "water 45.04\nmetal 18.57\npaper 8.53\n\nboat 47.61\nship 43.60\ncity 36.47"),
        (Game::Contexto, "water 90\noxygen 1\n\nship 35\nboat 23"),
        (Game::Contexto, "GUESSES: 3\nair\n4\nwater\n90\ntax\n900\nGUESSES: 3\nboat\n23\nship\n35\ncity\n103"),
        (Game::Contexto, r#"[{"list": [{"word": "air", "rank": 4}]}, {"list": [{"word": "boat", "rank": 23}]}]"#),
    ] {
        assert!(matches!(Paste::read(text, game), Err(PasteError::TwoGames(..))), "{text}");
    }
    for (text, count) in [
        ("air 4\nwater 90\ntax 900\n\nair 4\ngas 9\nwater 90\nsea 200\nfog 300\ntax 900", 6),
        ("air 4\nwater 90\ntax 900\n\nfee 1000\nlaw 2000\nbill 3000", 6),
        ("cat 5\ncats 5\ndog 9\ndogs 9\nsea 12\nsea 21", 6),
    ] {
        assert_eq!(paste(Game::Contexto, text).clues.len(), count);
    }
}

#[test]
fn what_could_be_a_guess_is_reported_and_counters_are_not() {
    assert_eq!(skipped(Game::Semantle, "sea 21.55\nlake 1O.5\npond 3.20\nBay"), ["lake 1O.5", "Bay"]);
    assert_eq!(skipped(Game::Semantle, "boat 47.61\n1984 12.30\nsea 30.10"), ["1984 12.30"]);
    assert_eq!(read(Game::Semantle, "boat 47.61\n1984 12.30\nsea 30.10"), "boat 47.61 | sea 30.10");
    assert_eq!(skipped(Game::Semantle, "word,score\nsea,NaN\npond,3.20\n,4.10"), ["sea NaN", "4.10"]);
    assert_eq!(skipped(Game::Contexto, "lake\nboat\n23\nHarbor 1\ncat 1O34"), ["lake", "Harbor 1", "cat 1O34"]);
    assert_eq!(skipped(Game::Contexto, "boat\n23\nJoguei contexto.me #5 com 7 tentativas e 1 dicas."), [""; 0]);
    assert_eq!(skipped(Game::Contexto, "Contexto\nGAME: #812\nGUESSES: 1\nboat\n23"), [""; 0]);
    assert_eq!(read(Game::Semantle, "🅳 21.55"), "🅳 21.55");
    assert_eq!(Paste::read("just words", Game::Semantle), Err(PasteError::NoClues(Game::Semantle)));
    let long = (0..4000).map(|n| format!("w{n} 1.5\n")).join("");
    assert_eq!(Paste::read(&long, Game::Semantle), Err(PasteError::TooManyClues));
}

#[test]
fn the_order_of_play_is_known_unless_the_list_is_sorted() {
    assert!(paste(Game::Contexto, "ship\n35\nboat\n23\nship\n35\ncity\n103").is_sorted);
    assert!(!paste(Game::Contexto, "city 103\ntax 900\nship 35\nboat 23").is_sorted);
    assert!(!paste(Game::Semantle, "2\tboat\t47.61\n1\tship\t43.60\n3\tcity\t36.47").is_sorted);
}

#[test]
fn orders_need_no_numbers() {
    let order = [["surgeon", "biology", "ice cream"]];
    for text in ["surgeon > biology > ice cream", "My order:\nice cream<biology<surgeon\n"] {
        assert_eq!(paste(Game::Semantle, text).orders, order);
    }
    for text in ["surgeon\nbiology\nice cream", "1. surgeon\n2. biology\n3. ice cream", "surgeon, biology, ice cream"] {
        assert_eq!(Paste::read_as_order(text, Game::Contexto).unwrap().orders, order);
    }
    assert_eq!(Paste::read_as_order("sea 1\nlake unknown", Game::Contexto).unwrap().clues.len(), 2);
}

#[test]
fn a_paste_tells_its_game_or_says_that_it_cannot() {
    use Game::*;
    for (text, games) in [
        ("1\tsea\t21.55\t(cold)", &[Semantle][..]),
        ("1\tmer\t21,55\t🥶", &[Cemantix]),
        ("1\nsea\n21.55\n--\nCool", &[Pimantle]),
        ("GUESSES: 1\nsea\n585", &[Contexto]),
        ("Guesses: 2\nsea\n58 away\ntax\ncold", &[Proximity]),
        ("river 21,55", &[Cemantix, Semantle, Pimantle]),
        ("river 21.55", &[Semantle, Cemantix, Pimantle]),
        ("sea 58\naway 12", &[Contexto, Proximity]),
        ("no numbers here", &[]),
    ] {
        let detected = detect_game(text);
        assert_eq!((&detected.games[..], detected.is_sure), (games, games.len() == 1), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn scores_survive_any_layout(
        rows in prop::collection::btree_map("[a-zé]{2,8}|cold|far|hot|game|found|away|unknown", -2900..9999, 1..12),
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
    fn ranks_survive_any_layout_and_any_counters(
        rows in prop::collection::btree_map("[a-zé]{2,8}|cold|far|game|hints|away|unknown", 2..80_000, 1..12),
        separator in "\t|\n| |;|: |",
        counters in "(([A-Z]{4,9}|Hints used):[ \n]#?[0-9]{1,3}\n){0,3}",
    ) {
        let table = rows.iter().map(|(word, rank)| format!("{word}{separator}{rank}")).join("\n");
        let expected = rows.iter().map(|(word, rank)| format!("{word} {rank}")).join(" | ");
        prop_assert_eq!(read(Game::Contexto, &format!("{counters}{table}")), expected);
    }

    #[test]
    fn any_text_gives_an_error_or_clues_with_values(
        text in "([0-9]{1,5}|[a-zé위]{1,4}|cold|nearest |banner|/1000|🔥|🅳|[-#.,;:\t\n \"()'>\\[{]){0,40}",
    ) {
        detect_game(&text);
        for game in Game::ALL {
            let clues = Paste::read_as_order(&text, game).unwrap_or_default().clues;
            prop_assert!(clues.iter().all(|clue| !clue.word.is_empty() && !clue.value().is_empty()));
        }
    }
}
