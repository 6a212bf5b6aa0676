//! Downloads against a local server that redirects, serves ranges and drops connections as a hub and its CDN do.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, thread};

use hotter_lexicon::Language;
use hotter_models::{Catalogue, Error, FRWAC, GOOGLE_NEWS, GetOptions, Hub, HubFile};
use hotter_vectors::{ImportOptions, Progress, Silent, Unit, import};
use tempfile::TempDir;

#[derive(Default)]
struct Script {
    file: Vec<u8>,
    tag: &'static str,
    /// Statuses to answer with first, last to first.
    refusals: Vec<u16>,
    /// Each reply breaks off after this many bytes of the file.
    drop_after: Option<usize>,
    ignores_ranges: bool,
    /// Where to redirect to, if not to this server under another name.
    storage: Option<String>,
    /// Each request's head, in lower case.
    seen: Vec<String>,
}

struct Rig {
    script: Arc<Mutex<Script>>,
    hub: Hub,
    home: TempDir,
}

fn rig(script: Script) -> Rig {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (endpoint, script, home) =
        (format!("http://{}", listener.local_addr().unwrap()), Arc::new(Mutex::new(script)), TempDir::new().unwrap());
    let shared = script.clone();
    thread::spawn(move || listener.incoming().for_each(|stream| reply(stream.unwrap(), &mut shared.lock().unwrap())));
    let (timeout, first_wait, folder) = (Duration::from_secs(20), Duration::ZERO, home.path().join("downloads"));
    let frwac_url = format!("{endpoint}/embeddings/frWac.bin");
    let hub = Hub {
        endpoint,
        frwac_url,
        token: Some("sesame".into()),
        offline: false,
        shared_cache: None,
        timeout,
        first_wait,
        folder,
    };
    Rig { script, hub, home }
}

fn reply(mut stream: TcpStream, script: &mut Script) {
    let lines = BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
    let request = lines.collect::<Vec<_>>().join("\n").to_lowercase();
    script.seen.push(request.clone());
    let range = request.lines().find_map(|line| line.strip_prefix("range: bytes=")?.split_once('-'));
    let (length, port) = (script.file.len(), stream.local_addr().unwrap().port());
    let storage = script.storage.clone().unwrap_or(format!("http://localhost:{port}"));
    let (status, header, body) = match (script.refusals.pop(), range.filter(|_| !script.ignores_ranges)) {
        (Some(status), _) => (status, "X-Error-Message: not today".to_owned(), &[][..]),
        _ if !request.starts_with("get /cdn") => (302, format!("Location: {storage}/cdn"), &[][..]),
        (_, None) => (200, "Accept-Ranges: none".to_owned(), &script.file[..]),
        (_, Some((first, last))) => {
            let (first, last) = (first.parse().unwrap(), last.parse().unwrap_or(length).min(length - 1));
            (206, format!("Content-Range: bytes {first}-{last}/{length}"), &script.file[first..=last])
        }
    };
    let common = format!("ETag: \"{}\"\r\nContent-Length: {}\r\nConnection: close", script.tag, body.len());
    let head = format!("HTTP/1.1 {status} X\r\n{header}\r\n{common}\r\n\r\n");
    // The client may rightly hang up once it has the head of a file.
    stream.write_all(&[head.as_bytes(), &body[..script.drop_after.unwrap_or(length).min(body.len())]].concat()).ok();
}

impl Rig {
    fn fetch(&self, head: Option<u64>) -> Result<Vec<u8>, Error> {
        self.hub
            .fetch(HubFile { head, ..HubFile::new("owner/model", "file.bin") }, &Silent)
            .map(|path| fs::read(path).unwrap())
    }
}

fn numbered(length: usize) -> Vec<u8> {
    (0..length).map(|at| (at % 251) as u8).collect()
}

/// Fifty words in Google News's layout, with no newline after a vector.
fn google_news(promised: usize) -> Vec<u8> {
    let row =
        |word: usize| [format!("word{word} ").as_bytes(), bytemuck::cast_slice(&[word as f32 + 1.0; 300])].concat();
    format!("{promised} 300\n").bytes().chain((0..50).flat_map(row)).collect()
}

#[test]
fn the_head_of_a_file_imports_through_dropped_connections() {
    let refusals = vec![503, 429];
    let rig = rig(Script { file: google_news(3_000_000), drop_after: Some(7000), refusals, ..Script::default() });
    let head =
        rig.hub.fetch(HubFile { head: Some(30_000), ..HubFile::new("owner/model", "file.bin") }, &Silent).unwrap();
    let options = ImportOptions { head_only: true, ..ImportOptions::default() };
    assert_eq!(import(&head, &rig.home.path().join("head.hvs"), &options, &Silent).unwrap().words, 24);

    let seen = &rig.script.lock().unwrap().seen;
    assert!(seen.iter().any(|request| request.contains("range: bytes=7000-29999")));
    assert!(seen.iter().all(|request| request.contains("sesame") != request.starts_with("get /cdn")), "a token leaked");
}

#[test]
fn google_news_installs_unless_it_ends_before_we_cut_it() {
    for (promised, all) in [(50, false), (3_000_000, false), (3_000_000, true)] {
        let rig = rig(Script { file: google_news(promised), ..Script::default() });
        let catalogue = Catalogue::at(rig.home.path());
        let outcome = catalogue.get(&rig.hub, GOOGLE_NEWS, &GetOptions { all, ..GetOptions::default() }, &Silent);
        assert_eq!(outcome.is_err_and(|error| error.to_string().contains("cut short")), promised > 50);
        assert_eq!(
            catalogue.open_installed(GOOGLE_NEWS).ok().map(|named| named.model.len()),
            (promised == 50).then_some(50)
        );
        let first = &rig.script.lock().unwrap().seen[0];
        assert!(first.contains("/resolve/78856d45") && first.contains("range: bytes=0-362999999") != all);
    }
}

#[test]
fn frwac_is_fetched_in_part_without_the_token_and_cut_to_the_french_list() {
    let row = |word: &[u8]| [word, b" ", bytemuck::cast_slice(&[word.len() as f32; 500]), b"\n"].concat();
    let words = ["</s>", "rivière", "le_plus_souvent", "coeur", "zzzq"].map(str::as_bytes);
    let file = [b"6 500\n".to_vec(), words.map(row).concat(), row(b"d\xe9j\xe0")].concat();
    let rig = rig(Script { file, drop_after: Some(5000), ..Script::default() });
    let catalogue = Catalogue::at(rig.home.path());
    assert_eq!(catalogue.get(&rig.hub, FRWAC, &GetOptions::default(), &Silent).unwrap(), FRWAC);

    let model = catalogue.open_installed(FRWAC).unwrap().model;
    assert_eq!((model.len(), model.word(0), model.word(1)), (2, "rivière", "coeur"));
    assert_eq!(catalogue.summary(FRWAC).unwrap().language, Some(Language::French));
    let seen = &rig.script.lock().unwrap().seen;
    assert!(seen[0].contains("range: bytes=0-499999999") && seen.iter().all(|request| !request.contains("sesame")));
}

#[test]
fn a_name_that_is_not_on_offer_gets_no_advice_about_tokens() {
    let rig = rig(Script { refusals: vec![401, 401, 403], ..Script::default() });
    for (name, advice) in [(FRWAC, "403"), ("word2vec", "hotter model list")] {
        let refusal = Catalogue::at(rig.home.path()).get(&rig.hub, name, &GetOptions::default(), &Silent).unwrap_err();
        assert!(refusal.to_string().contains(advice) && !refusal.to_string().contains("HF_TOKEN"), "{refusal}");
    }
}

#[test]
fn a_cancelled_download_stops_and_is_resumed_later() {
    struct Impatient(AtomicU64);
    impl Progress for Impatient {
        fn begin(&self, _: &str, _: u64, _: Unit) {}
        fn advance(&self, amount: u64) {
            self.0.fetch_add(amount, Ordering::Relaxed);
        }
        fn is_cancelled(&self) -> bool {
            self.0.load(Ordering::Relaxed) > 0
        }
    }
    let rig = rig(Script { file: numbered(5000), drop_after: Some(900), ..Script::default() });
    let outcome = rig.hub.fetch(HubFile::new("owner/model", "file.bin"), &Impatient(0.into()));
    assert!(outcome.unwrap_err().is_cancelled());
    rig.script.lock().unwrap().seen.clear();
    assert_eq!(rig.fetch(None).unwrap(), numbered(5000));
    assert!(rig.script.lock().unwrap().seen[0].contains("range: bytes="));
}

#[test]
fn the_token_does_not_follow_a_redirect_to_another_port() {
    let storage = rig(Script { file: numbered(10), ..Script::default() });
    let rig = rig(Script { storage: Some(storage.hub.endpoint.clone()), ..Script::default() });
    assert_eq!(rig.fetch(None).unwrap(), numbered(10));
    assert!(!storage.script.lock().unwrap().seen[0].contains("sesame"));
}

#[test]
fn an_earlier_download_stands_until_the_file_changes() {
    let mut rig = rig(Script { file: numbered(10), tag: "first", ..Script::default() });
    for (tag, length, expected) in [("first", 10, 10), ("first", 20, 10), ("second", 30, 30)] {
        *rig.script.lock().unwrap() = Script { file: numbered(length), tag, ..Script::default() };
        assert_eq!(rig.fetch(None).unwrap().len(), expected);
    }
    rig.hub.offline = true;
    assert_eq!(rig.fetch(None).unwrap().len(), 30);
}

#[test]
fn a_missing_file_is_still_known_to_be_missing_offline() {
    let mut rig = rig(Script { refusals: vec![404], ..Script::default() });
    for offline in [false, true] {
        rig.hub.offline = offline;
        assert!(matches!(rig.fetch(None), Err(Error::NotOnHub(_))));
    }
}

#[test]
fn a_server_without_ranges_still_gives_just_the_head() {
    let rig = rig(Script { file: numbered(5000), ignores_ranges: true, ..Script::default() });
    assert_eq!(rig.fetch(Some(1200)).unwrap(), numbered(1200));
}

#[test]
fn a_later_run_resumes_unless_the_file_has_changed() {
    for (tag, resumed) in [("same", true), ("changed", false)] {
        let rig = rig(Script {
            file: numbered(5000),
            tag: "same",
            drop_after: Some(900),
            ignores_ranges: true,
            ..Script::default()
        });
        assert!(rig.fetch(None).unwrap_err().to_string().contains("gave up"));
        *rig.script.lock().unwrap() = Script { file: vec![7; 5000], tag, ..Script::default() };
        let expected = if resumed { [numbered(900), vec![7; 4100]].concat() } else { vec![7; 5000] };
        assert_eq!(rig.fetch(None).unwrap(), expected);
    }
}

#[test]
fn a_refusal_is_explained_and_not_retried() {
    // A 401 gets one more try, without the token.
    for (status, advice, tries) in [(401, "HF_TOKEN", 2), (403, "not today", 1), (404, "check the name", 1)] {
        let rig = rig(Script { refusals: vec![status; 3], ..Script::default() });
        assert!(rig.fetch(None).unwrap_err().to_string().contains(advice));
        assert_eq!(rig.script.lock().unwrap().seen.len(), tries);
    }
}

#[test]
fn offline_it_uses_other_clients_cache_and_nothing_else() {
    let mut rig = rig(Script::default());
    (rig.hub.offline, rig.hub.shared_cache) = (true, Some(rig.home.path().into()));
    assert!(rig.fetch(None).unwrap_err().to_string().contains("HF_HUB_OFFLINE"));
    for (path, content) in [("refs/main", "abc"), ("snapshots/abc/file.bin", "cached")] {
        let path = rig.home.path().join("models--owner--model").join(path);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, content)).unwrap();
    }
    assert_eq!(rig.fetch(None).unwrap(), b"cached");
    assert!(matches!(rig.hub.fetch(HubFile::new("../model", "file.bin"), &Silent), Err(Error::Unknown(_))));
    assert!(rig.script.lock().unwrap().seen.is_empty());
}
