//! One download, resumed and retried until it is whole.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use hotter_vectors::{Progress, Unit};
use ureq::http::Response;

use super::Hub;
use crate::Error;

/// Tries in a row that may bring nothing new.
const FRUITLESS_TRIES: u32 = 5;
const LONGEST_WAIT: Duration = Duration::from_secs(60);

enum Failure {
    /// Worth another try, after the server's own wait if it named one.
    Passing(String, Option<Duration>),
    Final(Error),
}

struct Transfer<'a> {
    hub: &'a Hub,
    url: &'a str,
    head: Option<u64>,
    partial: File,
    partial_path: PathBuf,
    /// Holds the ETag of the version that `partial` is the start of.
    tag_path: PathBuf,
    progress: &'a dyn Progress,
}

pub fn download(hub: &Hub, url: &str, head: Option<u64>, target: &Path, progress: &dyn Progress) -> Result<(), Error> {
    let [lock_path, partial_path, tag_path] = ["lock", "partial", "etag"].map(|end| target.with_added_extension(end));
    let open = |path: &Path| File::options().create(true).write(true).truncate(false).open(path);
    let locked = || -> io::Result<File> {
        fs::create_dir_all(target.parent().unwrap_or(target))?;
        open(&lock_path).and_then(|lock| lock.lock().map(|()| lock))
    };
    let _lock = locked().map_err(Error::file(target))?;
    if target.is_file() {
        // Another process fetched it while we waited.
        return Ok(());
    }
    let partial = open(&partial_path).map_err(Error::file(&partial_path))?;
    let mut transfer = Transfer { hub, url, head, partial, partial_path, tag_path, progress };
    transfer.persist()?;
    let Transfer { partial, partial_path, tag_path, .. } = transfer;
    partial.sync_all().and_then(|()| fs::rename(partial_path, target)).map_err(Error::file(target))?;
    fs::remove_file(tag_path).ok();
    Ok(())
}

impl Transfer<'_> {
    fn persist(&mut self) -> Result<(), Error> {
        let agent = self.hub.agent();
        let (mut furthest, mut fruitless) = (0, 0);
        loop {
            let (reason, asked_wait) = match self.attempt(&agent) {
                Ok(()) => return Ok(()),
                Err(Failure::Final(error)) => return Err(error),
                Err(Failure::Passing(reason, wait)) => (reason, wait),
            };
            let held = self.partial.stream_position().unwrap_or(0);
            fruitless = if held > furthest { 0 } else { fruitless + 1 };
            furthest = furthest.max(held);
            if fruitless == FRUITLESS_TRIES {
                return Err(self.error(format!("{reason}; gave up after {fruitless} tries. Run it again to resume")));
            }
            thread::sleep(asked_wait.unwrap_or(self.hub.first_wait * (1 << fruitless) / 2).min(LONGEST_WAIT));
        }
    }

    fn attempt(&mut self, agent: &ureq::Agent) -> Result<(), Failure> {
        let held = self.partial.seek(SeekFrom::End(0)).map_err(|error| self.disk(error))?;
        let mut request = agent.get(self.url);
        if let Some(token) = &self.hub.token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        if held > 0 || self.head.is_some() {
            let last = self.head.map(|head| (head - 1).to_string()).unwrap_or_default();
            request = request.header("Range", format!("bytes={held}-{last}"));
        }
        let response = request.call().map_err(|error| self.unreachable(error))?;
        let tag = header(&response, "etag").unwrap_or_default().to_owned();
        let (start, total) = match response.status().as_u16() {
            200 => (0, response.body().content_length()),
            206 => match content_range(&response) {
                Some((start, total)) if start == held && (held == 0 || self.has_tag(&tag)) => (start, total),
                _ => return Err(self.start_over("the file changed on the server")),
            },
            416 => return Err(self.start_over("the server refused to resume")),
            _ => return Err(self.refusal(&response)),
        };
        self.cut_to(start).and_then(|()| fs::write(&self.tag_path, tag)).map_err(|error| self.disk(error))?;
        let end = [total, self.head].into_iter().flatten().min();
        let name = self.url.rsplit('/').next().unwrap_or_default();
        self.progress.begin(&format!("Downloading {name}"), end.unwrap_or(0), Unit::Bytes);
        self.progress.advance(start);
        let body = response.into_body().into_reader().take(end.map_or(u64::MAX, |end| end.saturating_sub(start)));
        let reached = start + self.receive(body)?;
        match total.and(end) {
            Some(end) if reached < end => Err(Failure::Passing("the connection closed early".into(), None)),
            _ => Ok(()),
        }
    }

    /// Not `io::copy`, because a broken connection is retried and a full disk is not.
    fn receive(&mut self, mut body: impl Read) -> Result<u64, Failure> {
        let (mut buffer, mut received) = (vec![0; 1 << 18], 0);
        loop {
            let count = body.read(&mut buffer).map_err(|error| Failure::Passing(error.to_string(), None))?;
            if count == 0 {
                return Ok(received);
            }
            self.partial.write_all(&buffer[..count]).map_err(|error| self.disk(error))?;
            self.progress.advance(count as u64);
            received += count as u64;
        }
    }

    fn has_tag(&self, tag: &str) -> bool {
        fs::read_to_string(&self.tag_path).is_ok_and(|saved| saved == tag)
    }

    fn cut_to(&mut self, length: u64) -> io::Result<()> {
        self.partial.set_len(length)?;
        self.partial.seek(SeekFrom::Start(length)).map(drop)
    }

    fn start_over(&mut self, reason: &str) -> Failure {
        self.cut_to(0).map_or_else(|error| self.disk(error), |()| Failure::Passing(reason.into(), Some(Duration::ZERO)))
    }

    fn refusal<B>(&self, response: &Response<B>) -> Failure {
        let status = response.status();
        let said = header(response, "x-error-message").map(|message| format!(": {message}")).unwrap_or_default();
        match status.as_u16() {
            404 => Failure::Final(Error::NotOnHub(self.url.into())),
            401 | 403 => Failure::Final(self.error(format!(
                "the hub refused ({status}{said}). The name may be wrong, or the model private, gated or not on this \
                 mirror. For a gated model, accept its terms and set HF_TOKEN"
            ))),
            408 | 429 | 500.. => {
                let wait = header(response, "retry-after").and_then(|seconds| seconds.parse().ok());
                Failure::Passing(format!("the hub answered {status}{said}"), wait.map(Duration::from_secs))
            }
            _ => Failure::Final(self.error(format!("the hub answered {status}{said}"))),
        }
    }

    fn unreachable(&self, error: ureq::Error) -> Failure {
        use ureq::Error::{ConnectionFailed, HostNotFound, Io, Protocol, Timeout};
        let reason = format!("cannot reach the hub ({error})");
        match error {
            Io(_) | Timeout(_) | HostNotFound | ConnectionFailed | Protocol(_) => Failure::Passing(reason, None),
            _ => Failure::Final(self.error(reason)),
        }
    }

    fn disk(&self, error: io::Error) -> Failure {
        Failure::Final(Error::file(&self.partial_path)(error))
    }

    fn error(&self, reason: String) -> Error {
        Error::Download { url: self.url.into(), reason }
    }
}

fn header<'a, B>(response: &'a Response<B>, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}

/// The first byte and the whole length, from `bytes FIRST-LAST/LENGTH`.
fn content_range<B>(response: &Response<B>) -> Option<(u64, Option<u64>)> {
    let (range, length) = header(response, "content-range")?.strip_prefix("bytes ")?.split_once('/')?;
    Some((range.split_once('-')?.0.parse().ok()?, length.parse().ok()))
}
