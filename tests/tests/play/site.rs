//! The built book, and the ways to reach it.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use rocks_tests::{build_binary, get_course_root, run_command};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Once};
use tiny_http::{Header, Response, Server};

const BASE_PATH: &str = "/courses/rust/";

/// `rocks book`, in the checkout.
pub fn create_book_command() -> Command {
    let mut command = Command::new(build_binary("rocks"));
    command.arg("book").current_dir(get_course_root());
    command
}

/// Builds the whole book once, and returns its directory.
pub fn build_book() -> PathBuf {
    static BUILD: Once = Once::new();
    let directory = get_course_root().join(course::files::BUILT_BOOK);
    BUILD.call_once(|| {
        let output =
            run_command(create_book_command().arg("--out").arg(&directory)).assert_status(0);
        assert!(directory.join("play").is_dir(), "{}", output.err);
    });
    directory
}

/// The name of each page that has its own text, without `.html`.
pub fn list_pages() -> Vec<String> {
    let files = course::files::list_files(&build_book(), "").unwrap();
    let pages = files.iter().filter_map(|file| file.strip_suffix(".html"));
    let pages = pages.filter(|page| !["print", "toc", "404"].contains(page));
    pages.map(String::from).collect()
}

pub fn get_file_url(directory: &Path) -> String {
    const RESERVED: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'?').add(b'%');
    let path = utf8_percent_encode(directory.to_str().unwrap(), RESERVED);
    format!("file://{path}/")
}

/// The book's URL on a static file server, which has it below `BASE_PATH`.
pub fn get_url() -> &'static str {
    static URL: LazyLock<String> = LazyLock::new(|| {
        let (directory, server) = (build_book(), Server::http("127.0.0.1:0").unwrap());
        let url = format!("http://{}{BASE_PATH}", server.server_addr());
        std::thread::spawn(move || serve_files(&server, &directory));
        url
    });
    &URL
}

fn serve_files(server: &Server, directory: &Path) {
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap();
        let path = path.strip_prefix(BASE_PATH).unwrap_or("missing");
        let media_type = mime_guess::from_path(path).first_or_octet_stream();
        let header = Header::from_bytes("Content-Type", media_type.as_ref()).unwrap();
        let _ = match File::open(directory.join(path)) {
            Ok(file) => request.respond(Response::from_file(file).with_header(header)),
            Err(_) => request.respond(Response::empty(404)),
        };
    }
}

/// A running `rocks book`, which is killed on drop.
pub struct BookServer {
    process: Child,
    pub url: String,
}

impl BookServer {
    pub fn start(command: &mut Command) -> BookServer {
        let command = command.args(["--port", "0", "--no-open"]);
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        let mut stdout = BufReader::new(process.stdout.as_mut().unwrap());
        stdout.read_line(&mut line).unwrap();
        let url = (line.split(' ')).find(|word| word.starts_with("http://127.0.0.1:"));
        let url = url.expect("a loopback URL is printed").to_string();
        BookServer { process, url }
    }
}

impl Drop for BookServer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
