//! A world's side files, and putting a backup in its place.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::common::Folder;
use crate::common::terminal::Terminal;
use crate::folder;

const HOST: &str = "host ./trail w --admin";

/// A world with Ann's trail `^a` in its backup, and a player who has gone on to `^ab` and is still connected.
fn in_play() -> (Folder, Terminal) {
    let folder = folder();
    folder.run(&format!("{HOST} ann"), "secret\n").ok();
    let mut terminal = Terminal::open(&folder, "join w");
    terminal.at_prompt(">").press("login ann secret\rworld sit\radd a\rworld backup\radd b\rsee it\r").see("it=^ab$");
    (folder, terminal)
}

fn trail(folder: &Folder, world: &str) -> String {
    let replies = folder.run(&format!("join {world} --json"), "login ann secret\n").json();
    replies[1]["status"]["trail"].as_str().unwrap().into()
}

#[test]
fn a_hang_up_closes_the_database() {
    for signal in ["HUP", "TERM"] {
        let (folder, mut terminal) = in_play();
        terminal.signal(signal);
        assert!(!folder.path("w-wal").exists() && !folder.path("w-shm").exists());
        fs::copy(folder.path("w"), folder.path("copy")).unwrap();
        assert_eq!(trail(&folder, "copy"), "^ab");
    }
}

#[test]
fn a_killed_players_log_is_used_by_its_own_world() {
    let (folder, mut terminal) = in_play();
    terminal.signal("KILL");
    assert!(folder.path("w-wal").exists());
    assert_eq!(trail(&folder, "w"), "^ab");
}

#[test]
fn a_deleted_worlds_log_stays_out_of_a_new_one() {
    let (folder, mut terminal) = in_play();
    terminal.signal("KILL");
    fs::remove_file(folder.path("w")).unwrap();
    assert!(folder.run(&format!("{HOST} zoe"), "secret\n").err.contains("is now w-wal.bak"));
    let replies = folder.replies("join w", "login ann secret\nlogin zoe secret\n");
    assert_eq!([&replies[1]["result"], &replies[2]["result"]], ["refused", "ok"]);
}

#[test]
fn a_backup_that_is_copied_over_a_killed_world_does_not_take_its_log() {
    let (folder, mut terminal) = in_play();
    terminal.signal("KILL");
    // Having been joined must not make a backup look like a world in play.
    assert_eq!(trail(&folder, "w.backup1"), "^a");
    fs::copy(folder.path("w.backup1"), folder.path("w")).unwrap();
    assert_eq!(trail(&folder, "w"), "^a");
}

#[test]
fn restore_waits_for_everyone_to_leave_and_keeps_the_world_that_it_replaces() {
    let (folder, mut terminal) = in_play();
    assert!(folder.run("restore w.backup1 w", "").err.contains("someone is connected"));
    terminal.signal("KILL");
    fs::set_permissions(folder.path("w"), fs::Permissions::from_mode(0o660)).unwrap();
    assert!(folder.run("restore w.backup1 w", "").ok().contains("is now w.backup2"));
    assert_eq!(["w", "w.backup1", "w.backup2"].map(|world| trail(&folder, world)), ["^a", "^a", "^ab"]);
    assert_eq!(folder.path("w").metadata().unwrap().permissions().mode() & 0o777, 0o660);
}

#[test]
fn restore_refuses_what_is_no_backup_and_replaces_what_is_no_world() {
    let (folder, mut terminal) = in_play();
    terminal.signal("HUP");
    let whole = fs::read(folder.path("w.backup1")).unwrap();
    folder.write("notes", "mine").write("half", &whole[..whole.len() / 2]);
    for backup in ["notes", "half", "absent", "w"] {
        assert_eq!(folder.run(&format!("restore {backup} w"), "").status, 1, "{backup}");
    }
    assert_eq!(trail(&folder, "w"), "^ab");
    for world in ["half", "fresh"] {
        folder.run(&format!("restore w.backup1 {world}"), "").ok();
        assert_eq!(trail(&folder, world), "^a");
    }
    assert_eq!(fs::read(folder.path("half.backup1")).unwrap(), whole[..whole.len() / 2]);
}
