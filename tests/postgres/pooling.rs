//! Behind PgBouncer in transaction mode, with one connection to the server for all its clients.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use super::cluster::PASSWORD;
use super::{Cluster, open, output, texts};

struct Pooler(Child, String);

impl Pooler {
    fn start(cluster: &Cluster) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let settings = format!(
            "[databases]\npostgres = host=127.0.0.1 port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
             unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\npool_mode = transaction\ndefault_pool_size = 1\n",
            cluster.port
        );
        cluster.put("pooler.ini", &settings);
        cluster.put("users", &format!("\"ann\" \"{PASSWORD}\"\n"));
        let child = cluster.command("/usr/sbin/pgbouncer").arg("pooler.ini").stderr(Stdio::null()).spawn().unwrap();
        let pooler = Self(child, format!("postgres://ann:{PASSWORD}@127.0.0.1:{port}/postgres"));
        let is_up =
            |_| TcpStream::connect(("127.0.0.1", port)).map_err(|_| thread::sleep(Duration::from_millis(20))).is_ok();
        assert!((0..1000).any(is_up), "the pooler never listened");
        pooler
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[test]
fn engines_work_through_a_pooler_and_leave_nothing_for_its_other_clients() {
    let cluster = Cluster::start();
    cluster.sql("ALTER DATABASE postgres SET synchronous_commit = off");
    let pooler = Pooler::start(&cluster);
    let session = || {
        let sql = "SELECT name || '=' || setting FROM pg_settings WHERE name !~ '^application_name|^plpgsql'
                   UNION ALL SELECT name FROM pg_prepared_statements
                   UNION ALL SELECT locktype FROM pg_locks WHERE locktype = 'advisory'
                   UNION ALL SELECT pg_backend_pid()::text";
        output(cluster.command("psql").args(["-qAtX", "-c", sql, &pooler.1]))
    };
    let before = session();
    let engines = [open(&pooler.1), open(&pooler.1)];
    let lines = Vec::from_iter((0..10).map(|line| format!("I sold {line} sheep.")));
    thread::scope(|scope| {
        for (player, engine) in ["ann", "bob", "cy", "di"].into_iter().zip(engines.iter().cycle()) {
            let lines = &lines;
            scope.spawn(move || lines.iter().for_each(|line| drop(engine.say("wub", player, line).unwrap())));
        }
    });
    engines[0].load(&engines[1].save().unwrap()).unwrap();
    engines[1].forget("wub", "di", None).unwrap();
    assert_eq!(["ann", "bob", "cy", "di"].map(|player| texts(&engines[0], player) == lines), [true, true, true, false]);
    assert_eq!(session(), before);
}
