//! What a game may read from the disk.

use std::fs;
use std::path::PathBuf;

use listener::authoring::Folder;
use tempfile::TempDir;

use super::{messages, open, write_hollow};

/// A game's folder, with a file and a folder beside it.
struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        let disk = Self(tempfile::tempdir().unwrap());
        for folder in ["game/lore", "private"] {
            fs::create_dir_all(disk.at(folder)).unwrap();
        }
        fs::write(disk.at("private/key.txt"), "The key is under the mat.").unwrap();
        disk
    }

    fn at(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn game(&self, text: &str) -> Folder {
        fs::write(self.at("game/game.yaml"), text).unwrap();
        Folder::on_disk(self.at("game"))
    }
}

#[test]
fn a_path_cannot_climb_out() {
    let disk = Disk::new();
    for path in ["../private/key.txt", "..\\private\\key.txt", disk.at("private/key.txt").to_str().unwrap()] {
        for key in ["world", "lore", "knowledge", "lexicon"] {
            let game = disk.game(&format!("{key}: {path}"));
            assert_eq!(messages(&game), [format!("`{path}` lies outside the game's folder")]);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_followed_only_within_the_folder() {
    let disk = Disk::new();
    let link = |to: &str, from: &str| std::os::unix::fs::symlink(disk.at(to), disk.at(from)).unwrap();
    link("private/key.txt", "game/lore/key.txt");
    link("private", "game/door");
    for (game, path) in [
        ("world: lore/key.txt", "lore/key.txt"),
        ("lore: lore", "lore/key.txt"),
        ("world: door/key.txt", "door/key.txt"),
        ("lore: door", "door"),
    ] {
        let refusal = format!("`{path}` lies outside the game's folder, by way of a symbolic link");
        assert_eq!(messages(&disk.game(game)), [refusal]);
    }

    fs::write(disk.at("game/pond.txt"), "The pond is behind the mill.").unwrap();
    link("game/pond.txt", "game/alias.txt");
    link("game", "shortcut");
    disk.game("world: alias.txt");
    let turn = open(Folder::on_disk(disk.at("shortcut"))).say("a", "p", "Where is the pond?").unwrap();
    assert_eq!(turn.reply, "The pond is behind the mill.");
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_not_waited_for() {
    let disk = Disk::new();
    assert!(std::process::Command::new("mkfifo").arg(disk.at("game/pipe.txt")).status().unwrap().success());
    assert_eq!(messages(&disk.game("world: pipe.txt")), ["`pipe.txt` is a folder, a pipe or a device, and not a file"]);
}

#[test]
fn a_huge_file_is_refused_unread_unless_it_is_left_out_anyway() {
    let disk = Disk::new();
    write_hollow(&disk.at("game/lore/film.mp4"), (64 << 20) + 1);
    assert_eq!(messages(&disk.game("lore: lore")), [""; 0]);
    write_hollow(&disk.at("game/game.yaml"), (64 << 20) + 1);
    let refusal = "cannot read `game.yaml`: it is larger than 64 MiB, which is the limit";
    assert_eq!(messages(&Folder::on_disk(disk.at("game"))), [refusal]);
}

#[test]
fn a_name_is_found_whatever_its_letter_case_and_however_its_accents_are_kept() {
    let (disk, name, text) = (Disk::new(), "Le CAFE\u{301}.txt", "The pond is behind the mill.");
    fs::write(disk.at("game").join(name), text).unwrap();
    let game = "world: le café.txt";
    for game in [disk.game(game), Folder::from_files("g", [("game.yaml", game), (name, text)])] {
        assert_eq!(open(game).say("a", "p", "Where is the pond?").unwrap().reply, text);
    }
}
