//! Progress bars on stderr, drawn only on a terminal.

use std::sync::Mutex;

use hotter_vectors::{Progress, Unit};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

#[derive(Default)]
pub struct Bar(Mutex<Option<ProgressBar>>);

impl Bar {
    fn current(&self) -> std::sync::MutexGuard<'_, Option<ProgressBar>> {
        self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }
}

impl Progress for Bar {
    fn begin(&self, task: &str, total: u64, unit: Unit) {
        let counts = match unit {
            Unit::Bytes => "{decimal_bytes} of {decimal_total_bytes}",
            Unit::Words => "{human_pos} of {human_len} words, {per_sec:0}",
            Unit::Games => "{human_pos} of {human_len} games",
        };
        let style = ProgressStyle::with_template(&format!("{{msg}} {{wide_bar}} {counts}, {{eta}} left"));
        let bar = ProgressBar::new(total).with_style(style.expect("the template is fixed"));
        *self.current() = Some(bar.with_message(crate::terminal::plain(task)).with_finish(ProgressFinish::AndClear));
    }

    fn advance(&self, amount: u64) {
        self.current().iter().for_each(|bar| bar.inc(amount));
    }

    fn end(&self) {
        *self.current() = None;
    }
}
