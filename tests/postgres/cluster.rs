//! A PostgreSQL server in a temporary folder, on a free loopback port.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub const PASSWORD: &str = "hunter2";

/// It is stopped when it is dropped.
pub struct Cluster {
    pub folder: TempDir,
    pub port: u16,
    /// The user and group to run it as, since it refuses to run as root.
    owner: Option<(u32, u32)>,
}

/// What a command prints, if it succeeds.
#[track_caller]
pub fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Debian keeps the server's programs off the path.
fn program(name: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let whole = versions.map(|version| version.path().join("bin")).filter(|bin| bin.join("initdb").exists());
    whole.max().unwrap_or_default().join(name)
}

impl Cluster {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let id = |flag| output(Command::new("id").args([flag, "postgres"])).trim().parse().unwrap();
        let owner = (folder.path().metadata().unwrap().uid() == 0).then(|| (id("-u"), id("-g")));
        let mut cluster = Self { folder, port: 0, owner };
        cluster.own(cluster.folder.path());
        cluster.put("password", PASSWORD);
        let options = "-D data -U ann --pwfile password -A scram-sha-256 -E UTF8 --locale C --no-sync";
        output(cluster.command("initdb").args(options.split(' ')));
        cluster.port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (port, sockets) = (cluster.port, cluster.folder.path().display());
        let settings = format!("listen_addresses = '127.0.0.1'\nport = {port}\nunix_socket_directories = '{sockets}'");
        cluster.put("data/postgresql.conf", &settings);
        cluster.resume();
        cluster
    }

    fn own(&self, path: &Path) {
        self.owner.iter().for_each(|&(user, group)| chown(path, Some(user), Some(group)).unwrap());
    }

    /// Writes a file that only the server can read.
    pub fn put(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        fs::write(&path, text).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
        self.own(&path);
    }

    /// One of the server's programs, or the one at a whole path, as the server's user.
    pub fn command(&self, name: &str) -> Command {
        let mut command = Command::new(program(name));
        command.current_dir(&self.folder).env_clear().envs(std::env::vars_os().filter(|(name, _)| name == "PATH"));
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command
    }

    /// `fast` is a clean shutdown, and `immediate` is as good as a crash.
    pub fn stop(&self, mode: &str) {
        output(self.command("pg_ctl").args(["stop", "-D", "data", "-m", mode]));
    }

    pub fn resume(&self) {
        output(self.command("pg_ctl").args(["start", "-D", "data", "-l", "log"]));
    }

    pub fn address_of(&self, database: &str) -> String {
        format!("postgres://ann:{PASSWORD}@127.0.0.1:{}/{database}", self.port)
    }

    pub fn address(&self) -> String {
        self.address_of("postgres")
    }

    #[track_caller]
    pub fn sql(&self, sql: &str) -> String {
        output(self.command("psql").args(["-qAtX", "-c", sql, &self.address()])).trim().into()
    }

    /// The database as SQL.
    pub fn dump(&self) -> String {
        let dump = output(self.command("pg_dump").args(["--clean", "--inserts", &self.address()]));
        Vec::from_iter(dump.lines().filter(|line| !line.starts_with('\\'))).join("\n")
    }

    pub fn wait_until(&self, condition: &str) {
        assert!((0..2000).any(|_| self.sql(&format!("SELECT {condition}")) == "t"), "never {condition}");
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.command("pg_ctl").args(["stop", "-D", "data", "-m", "immediate"]).output().ok();
    }
}
