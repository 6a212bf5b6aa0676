//! `save` and `load` at the prompt. Neither loses a game.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hotter_coach::hunt::{Answer, Talk};
use hotter_hunt::SavedGame;
use hotter_vectors::StagedFile;

use crate::input::read_text;
use crate::progress::Bar;
use crate::terminal::{note, plain, say};

#[derive(Default)]
pub struct Files {
    /// The file that was last saved or loaded. The player may save there again after removing guesses.
    own: Option<PathBuf>,
}

impl Files {
    pub fn save(&mut self, game: &SavedGame, name: &str) -> Result<()> {
        let path = path_of(name);
        if path.exists() {
            let kept = read_text(Some(&path)).ok().and_then(|text| SavedGame::read(&text).ok());
            let kept =
                kept.with_context(|| format!("{} is not a saved game, so I will not overwrite it", path.display()))?;
            let is_own = self.own.as_ref() == Some(&path) && game.is_same_day(&kept);
            ensure!(is_own || game.holds(&kept), "{} holds another game, so I will not overwrite it", path.display());
        }
        StagedFile::write(&path, &serde_json::to_vec_pretty(game)?).with_context(|| path.display().to_string())?;
        say(format_args!("Saved. Resume with `load {}`.", plain(self.own.insert(path).display())))
    }

    pub fn load(&mut self, talk: &mut Talk, name: &str) -> Result<Answer> {
        let (path, before) = (path_of(name), talk.saved().clone());
        let answer =
            talk.load(&read_text(Some(&path))?, &Bar::default()).with_context(|| path.display().to_string())?;
        if !talk.saved().holds(&before) {
            note("this takes the place of the game that you had; `undo` brings that back");
        }
        self.own = Some(path);
        Ok(answer)
    }
}

/// As a shell would read it: without its quotes, and with `~` for the home folder.
fn path_of(name: &str) -> PathBuf {
    let unquoted = ['"', '\''].into_iter().find_map(|quote| name.strip_prefix(quote)?.strip_suffix(quote));
    let path = Path::new(unquoted.unwrap_or(name));
    path.strip_prefix("~").ok().zip(std::env::home_dir()).map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}
