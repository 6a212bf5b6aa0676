//! Lays the page out so that no update can mix two versions: each has a folder named by its hash, and only
//! `index.html` and the service worker say which is current.

use anyhow::{Result, ensure};
use base64::prelude::*;
use hotter_lexicon::Language;
use itertools::Itertools;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Files, SERVICE_WORKER, name_of, read_bytes, read_folder};
use crate::root;

/// The first line of the service worker.
pub const SIGNATURE: &str = "// Keeps hotter offline. Written by `cargo xtask site`.\n";

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";
/// Scripts that the page itself never imports.
const WORKERS_SCRIPTS: [&str; 3] = ["site/worker.js", "site/hotter_wasm.js", "site/offline.js"];

pub fn assemble(glue: Vec<u8>, build_script: String, notices: String) -> Result<Files> {
    let mut app = read_folder("crates/hotter/page")?;
    app.extend(read_folder("crates/wasm/web")?);
    app.retain(|path, _| !path.ends_with(".d.ts"));
    app.extend([("site/hotter_wasm.js".into(), glue), ("site/build.js".into(), build_script.into())]);
    for language in Language::ALL.map(Language::code) {
        let messages = root().join("crates/coach/messages").join(language).join("page.json");
        app.insert(format!("messages/{language}.json"), read_bytes(&messages)?);
    }

    let mut site = read_folder("crates/wasm/root")?;
    site.insert("notices.txt".into(), notices.into());
    site.extend(app.remove_entry("icon.svg"));
    let template = String::from_utf8(app.remove("index.html").unwrap_or_default())?;
    let listing: String = app.iter().map(|(path, content)| format!("{path} {}\n", name_of(content))).collect();
    let folder = format!("app/{}", name_of(listing.as_bytes()));
    let index = index(template, &app, &folder)?;
    site.extend(app.into_iter().map(|(path, content)| (format!("{folder}/{path}"), content)));

    let integrity = |content| format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content)));
    let files = site.iter().map(|(path, content)| json!({ "path": path, "integrity": integrity(content) }));
    let release = json!({ "index": index, "files": files.collect::<Vec<_>>() });
    let worker = format!("{SIGNATURE}import {{ serve }} from \"./{folder}/site/offline.js\";\n\nserve({release});\n");
    site.extend([(SERVICE_WORKER.into(), worker.into()), ("index.html".into(), index.into())]);
    Ok(site)
}

fn index(mut page: String, app: &Files, folder: &str) -> Result<String> {
    const CHARSET: &str = r#"<meta charset="utf-8" />"#;
    ensure!(page.contains(CHARSET), "index.html has no {CHARSET} to put the policy after");
    for path in app.keys() {
        page = page.replace(&format!("\"{path}\""), &format!("\"{folder}/{path}\""));
    }
    let mut head = vec![
        CHARSET.into(),
        format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}" />"#),
        r#"<link rel="manifest" href="manifest.webmanifest" />"#.into(),
        r#"<link rel="apple-touch-icon" href="icon-192.png" />"#.into(),
    ];
    // Otherwise each level of imports would wait for the one before. The coach's go first.
    let modules = app.keys().filter(|path| path.ends_with(".js") && !WORKERS_SCRIPTS.contains(&path.as_str()));
    let modules = modules.sorted_by_key(|path| !(path.starts_with("site/") || *path == "failure.js"));
    head.extend(modules.map(|path| format!(r#"<link rel="modulepreload" href="{folder}/{path}" />"#)));
    // The coach starts while the page is still loading.
    let starter = format!("  <script type=\"module\" async src=\"{folder}/site/thread.js\"></script>\n  </head>");
    Ok(page.replacen(CHARSET, &head.join("\n    "), 1).replacen("</head>", &starter, 1))
}
