//! One download, resumed and retried until it is whole.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use hotter_vectors::{Progress, Unit};
use ureq::http::Response;

use super::Hub;
use super::request::{self, Answer, asked_wait, content_range, header};
use crate::Error;

/// Tries in a row that may bring nothing new.
const FRUITLESS_TRIES: u32 = 5;
/// A little over the hub's window for rate limits.
const LONGEST_WAIT: Duration = Duration::from_secs(310);
/// How often a wait looks up to see whether it has been cancelled.
const GLANCE: Duration = Duration::from_millis(100);

/// What to download.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub url: &'a str,
    /// Only this many bytes from the start.
    pub head: Option<u64>,
    pub is_on_hub: bool,
}

enum Failure {
    /// Worth another try, after the server's own wait if it named one.
    Passing(String, Option<Duration>),
    Final(Error),
}

/// A file on disk, with the ETag of the version that it holds beside it.
struct Tagged(PathBuf);

impl Tagged {
    fn tag_path(&self) -> PathBuf {
        self.0.with_added_extension("etag")
    }

    fn has_tag(&self, tag: &str) -> bool {
        fs::read_to_string(self.tag_path()).is_ok_and(|saved| saved == tag)
    }
}

struct Transfer<'a> {
    hub: &'a Hub,
    wanted: Wanted<'a>,
    token: Option<&'a str>,
    target: Tagged,
    partial: Tagged,
    output: File,
    progress: &'a dyn Progress,
}

/// What a finished transfer leaves.
enum Outcome {
    Received,
    /// The earlier download stands.
    Kept,
}

pub fn download(hub: &Hub, wanted: Wanted, target: &Path, progress: &dyn Progress) -> Result<(), Error> {
    let open = |path: &Path| File::options().create(true).write(true).truncate(false).open(path);
    let locked = || -> io::Result<File> {
        fs::create_dir_all(target.parent().unwrap_or(target))?;
        open(&target.with_added_extension("lock")).and_then(|lock| lock.lock().map(|()| lock))
    };
    let _lock = locked().map_err(Error::file(target))?;
    let (partial, target) = (Tagged(target.with_added_extension("partial")), Tagged(target.to_owned()));
    let output = open(&partial.0).map_err(Error::file(&partial.0))?;
    let token = hub.token.as_deref().filter(|_| wanted.is_on_hub);
    let mut transfer = Transfer { hub, wanted, token, target, partial, output, progress };
    if let Outcome::Received = transfer.persist()? {
        let Transfer { target, partial, output, .. } = transfer;
        let renamed = output.sync_all().and_then(|()| fs::rename(&partial.0, &target.0));
        renamed.and_then(|()| fs::rename(partial.tag_path(), target.tag_path())).map_err(Error::file(&target.0))?;
    }
    Ok(())
}

impl Transfer<'_> {
    fn persist(&mut self) -> Result<Outcome, Error> {
        let agent = request::agent(self.hub.timeout);
        let (mut furthest, mut fruitless) = (0, 0);
        loop {
            let (reason, wait) = match self.attempt(&agent) {
                Ok(outcome) => return Ok(outcome),
                Err(Failure::Final(error)) => return Err(error),
                Err(Failure::Passing(reason, wait)) => (reason, wait),
            };
            let held = self.output.stream_position().unwrap_or(0);
            fruitless = if held > furthest { 0 } else { fruitless + 1 };
            furthest = furthest.max(held);
            if fruitless == FRUITLESS_TRIES {
                return Err(self.error(format!("{reason}; gave up after {fruitless} tries. Run it again to resume")));
            }
            let wait = wait.unwrap_or(self.hub.first_wait * (1 << fruitless) / 2).min(LONGEST_WAIT);
            self.progress.begin(&format!("Trying again in {} s, as {reason}", wait.as_secs()), 0, Unit::Bytes);
            self.pause(wait)?;
        }
    }

    fn pause(&self, mut left: Duration) -> Result<(), Error> {
        while !left.is_zero() && !self.progress.is_cancelled() {
            thread::sleep(left.min(GLANCE));
            left = left.saturating_sub(GLANCE);
        }
        if self.progress.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    fn attempt(&mut self, agent: &ureq::Agent) -> Result<Outcome, Failure> {
        let held = self.output.seek(SeekFrom::End(0)).map_err(|error| self.disk(error))?;
        let last = self.wanted.head.map(|head| (head - 1).to_string()).unwrap_or_default();
        let range = (held > 0 || self.wanted.head.is_some()).then(|| format!("bytes={held}-{last}"));
        let Answer { response, linked_size } = match request::get(agent, self.wanted.url, self.token, range.as_deref())
        {
            Err(_) if self.target.0.is_file() => return Ok(Outcome::Kept),
            answer => answer.map_err(|error| self.unreachable(error))?,
        };
        let tag = header(&response, "etag").unwrap_or_default().to_owned();
        let (start, total) = match response.status().as_u16() {
            200 | 206 if !tag.is_empty() && self.target.0.is_file() && self.target.has_tag(&tag) => {
                return Ok(Outcome::Kept);
            }
            200 => (0, linked_size.or(response.body().content_length())),
            206 => match content_range(&response) {
                Some((start, total)) if start == held && (held == 0 || self.partial.has_tag(&tag)) => {
                    (start, linked_size.or(total))
                }
                _ => return Err(self.start_over("the file changed on the server")),
            },
            // A saved token may have expired, and most models need none.
            401 if self.token.take().is_some() => return self.attempt(agent),
            416 => return Err(self.start_over("the server refused to resume")),
            _ => return Err(self.refusal(&response)),
        };
        self.cut_to(start).and_then(|()| fs::write(self.partial.tag_path(), tag)).map_err(|error| self.disk(error))?;
        let end = [total, self.wanted.head].into_iter().flatten().min();
        let name = self.wanted.url.rsplit('/').next().unwrap_or_default();
        self.progress.begin(&format!("Downloading {name}"), end.unwrap_or(0), Unit::Bytes);
        self.progress.advance(start);
        let body = response.into_body().into_reader().take(end.map_or(u64::MAX, |end| end.saturating_sub(start)));
        let reached = start + self.receive(body)?;
        match total.and(end) {
            Some(end) if reached < end => Err(Failure::Passing("the connection closed early".into(), None)),
            _ => Ok(Outcome::Received),
        }
    }

    /// Not `io::copy`, because a broken connection is retried and a full disk is not.
    fn receive(&mut self, mut body: impl Read) -> Result<u64, Failure> {
        let (mut buffer, mut received) = (vec![0; 1 << 18], 0);
        loop {
            if self.progress.is_cancelled() {
                return Err(Failure::Final(Error::Cancelled));
            }
            let count = body.read(&mut buffer).map_err(|error| Failure::Passing(error.to_string(), None))?;
            if count == 0 {
                return Ok(received);
            }
            self.output.write_all(&buffer[..count]).map_err(|error| self.disk(error))?;
            self.progress.advance(count as u64);
            received += count as u64;
        }
    }

    fn cut_to(&mut self, length: u64) -> io::Result<()> {
        self.output.set_len(length)?;
        self.output.seek(SeekFrom::Start(length)).map(drop)
    }

    fn start_over(&mut self, reason: &str) -> Failure {
        self.cut_to(0).map_or_else(|error| self.disk(error), |()| Failure::Passing(reason.into(), Some(Duration::ZERO)))
    }

    fn refusal(&self, response: &Response<ureq::Body>) -> Failure {
        let status = response.status();
        let said = header(response, "x-error-message").map(|message| format!(": {message}")).unwrap_or_default();
        let (url, answer) = (self.wanted.url.into(), format!("{status}{said}"));
        match status.as_u16() {
            404 if self.wanted.is_on_hub => Failure::Final(Error::NotOnHub(url)),
            401 | 403 if self.wanted.is_on_hub => Failure::Final(Error::Refused { url, answer }),
            408 | 429 | 500.. => Failure::Passing(format!("the server answered {answer}"), asked_wait(response)),
            _ => Failure::Final(self.error(format!("the server answered {answer}"))),
        }
    }

    fn unreachable(&self, error: ureq::Error) -> Failure {
        use ureq::Error::{ConnectionFailed, HostNotFound, Io, Protocol, Timeout};
        let reason = format!("the server cannot be reached ({error})");
        match error {
            Io(_) | Timeout(_) | HostNotFound | ConnectionFailed | Protocol(_) => Failure::Passing(reason, None),
            _ => Failure::Final(self.error(reason)),
        }
    }

    fn disk(&self, error: io::Error) -> Failure {
        Failure::Final(Error::file(&self.partial.0)(error))
    }

    fn error(&self, reason: String) -> Error {
        Error::Download { url: self.wanted.url.into(), reason }
    }
}
