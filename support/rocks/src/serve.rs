//! Serves a built book on the loopback interface.

use anyhow::{Context, Result, anyhow};
use course::files::GAMES_DIRECTORY;
use percent_encoding::percent_decode_str;
use std::net::Ipv4Addr;
use std::path::{Component, Path, PathBuf};
use std::thread;
use tiny_http::{Header, Request, Response, Server};

/// A browser stores the reader's theme for each port, so the same one is tried first.
const DEFAULT_PORT: u16 = 3000;
const ANY_PORT: u16 = 0;

/// Returns the script of the game with this name.
pub type BuildGame<'a> = dyn Fn(&str) -> Result<Vec<u8>> + Sync + 'a;

/// Handles requests until the process ends. `build_game` supplies the games that `directory` lacks.
pub fn serve_book(
    directory: &Path,
    port: Option<u16>,
    page: &str,
    opens_browser: bool,
    build_game: &BuildGame,
) -> Result<()> {
    find_file(directory, page).with_context(|| format!("the book has no page `{page}`"))?;
    let server = match port {
        Some(port) => bind_port(port)?,
        None => bind_port(DEFAULT_PORT).or_else(|_| bind_port(ANY_PORT))?,
    };
    let url = format!("http://{}/{page}", server.server_addr());
    println!("The book is at {url} (Ctrl-C stops it)");
    thread::scope(|scope| {
        // On some systems the call returns only when the browser exits.
        scope.spawn(|| {
            if opens_browser && open::that(&url).is_err() {
                eprintln!("No browser opened. Type that address into one.");
            }
        });
        for request in server.incoming_requests() {
            // A game takes seconds to build, which must not delay other requests.
            scope.spawn(|| handle_request(directory, request, build_game));
        }
    });
    Ok(())
}

fn bind_port(port: u16) -> Result<Server> {
    Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot listen on port {port}: {error}; try another --port"))
}

fn handle_request(directory: &Path, request: Request, build_game: &BuildGame) {
    let read_file = |file: PathBuf| Ok((get_media_type(&file), fs_err::read(file)?));
    let url = request.url();
    let (status, content) = match (find_file(directory, url), parse_game_name(url)) {
        (Some(file), _) => (200, read_file(file)),
        (None, Some(name)) => (200, build_game(name).map(|it| ("text/javascript", it))),
        (None, None) => (404, read_file(directory.join("404.html"))),
    };
    let (status, (media_type, body)) = match content {
        Ok(content) => (status, content),
        Err(error) => (500, ("text/plain", format!("{error:#}").into_bytes())),
    };
    let mut response = Response::from_data(body).with_status_code(status);
    for (name, value) in [("Content-Type", media_type), ("Cache-Control", "no-cache")] {
        if let Ok(header) = Header::from_bytes(name, value) {
            response.add_header(header);
        }
    }
    // An error means that the browser has closed the connection.
    let _ = request.respond(response);
}

/// The file that `url` names, if it is in `directory`.
fn find_file(directory: &Path, url: &str) -> Option<PathBuf> {
    let path = percent_decode_str(url.split('?').next()?).decode_utf8();
    let path = PathBuf::from(path.ok()?.trim_start_matches('/'));
    let is_inside = (path.components()).all(|it| matches!(it, Component::Normal(_)));
    let mut file = is_inside.then(|| directory.join(path))?;
    if file.is_dir() {
        file.push("index.html");
    }
    file.is_file().then_some(file)
}

/// `LESSON` or `LESSON.ATTEMPT`, if `url` is that of a game's script.
fn parse_game_name(url: &str) -> Option<&str> {
    let (directory, file) = url.strip_prefix('/')?.split_once('/')?;
    let name = file.strip_suffix(".js")?;
    let is_identifier = |part: &str| {
        part.starts_with(|first: char| first.is_ascii_alphanumeric())
            && (part.chars()).all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
    };
    (directory == GAMES_DIRECTORY && name.split('.').all(is_identifier)).then_some(name)
}

/// A browser detects the type of other files, such as raster images and fonts, from their content.
fn get_media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain",
        _ => "application/octet-stream",
    }
}
