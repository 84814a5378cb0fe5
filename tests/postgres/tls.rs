//! Each `sslmode`, against certificates that are made here with `openssl`.

use std::process::Command;

use listener::{Engine, Settings};

use super::cluster::PASSWORD;
use super::{Cluster, PROGRAM, output};

/// Makes `NAME.crt` and `NAME.key`.
fn certify(cluster: &Cluster, name: &str, options: &str) {
    let request = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN={name} \
         -keyout {name}.key -out {name}.crt {options}"
    );
    output(Command::new("openssl").args(request.split_whitespace()).current_dir(&cluster.folder));
}

fn serve_with(cluster: &Cluster, name: &str) {
    for part in ["crt", "key"] {
        let text = std::fs::read_to_string(cluster.folder.path().join(format!("{name}.{part}"))).unwrap();
        cluster.put(&format!("data/server.{part}"), &text);
    }
    cluster.sql("ALTER SYSTEM SET ssl = on");
    cluster.stop("fast");
    cluster.resume();
}

/// `encrypted`, `plain`, or why the connection was refused.
fn connect(cluster: &Cluster, host: &str, mode: &str, root: &str) -> String {
    let root = match root {
        "" => String::new(),
        "system" => "&sslrootcert=system".into(),
        file => format!("&sslrootcert={}", cluster.folder.path().join(file).display()),
    };
    let place = format!("{host}:{}/postgres?hostaddr=127.0.0.1", cluster.port);
    match Engine::open(
        &Settings::new().memory_database(format!("postgres://ann:{PASSWORD}@{place}&sslmode={mode}{root}")),
    ) {
        Ok(_engine) => cluster.sql(
            "SELECT CASE WHEN ssl THEN 'encrypted' ELSE 'plain' END FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
             WHERE application_name = 'listener' ORDER BY backend_start DESC LIMIT 1",
        ),
        Err(error) => error.message,
    }
}

#[test]
fn each_mode_checks_what_libpq_checks() {
    let cluster = Cluster::start();
    let expect = |cases: &[(&str, &str, &str, &str)]| {
        for (host, mode, root, expected) in cases {
            let outcome = connect(&cluster, host, mode, root);
            assert!(outcome.contains(expected) && !outcome.contains(PASSWORD), "{host} {mode} {root}: {outcome}");
        }
    };
    expect(&[("db.test", "prefer", "", "plain"), ("db.test", "require", "", "server does not support TLS")]);

    let name = "-addext subjectAltName=DNS:db.test";
    certify(&cluster, "authority", "");
    certify(&cluster, "own", name);
    certify(
        &cluster,
        "issued",
        &format!("{name} -CA authority.crt -CAkey authority.key -addext basicConstraints=CA:FALSE"),
    );
    serve_with(&cluster, "issued");
    expect(&[
        ("db.test", "disable", "", "plain"),
        ("db.test", "prefer", "", "encrypted"),
        ("other.test", "require", "", "encrypted"),
        ("db.test", "require", "own.crt", "UnknownIssuer"),
        ("db.test", "prefer", "own.crt", "UnknownIssuer"),
        ("issued", "verify-full", "authority.crt", "not valid for name"),
        ("other.test", "verify-ca", "authority.crt", "encrypted"),
        ("db.test", "verify-ca", "own.crt", "UnknownIssuer"),
        ("db.test", "verify-ca", "", "needs `sslrootcert`"),
        ("db.test", "verify-full", "authority.crt", "encrypted"),
        ("other.test", "verify-full", "authority.crt", "not valid for name"),
        ("db.test", "verify-full", "", "certificate"),
        ("db.test", "require", "system", "needs `sslmode=verify-full`"),
        ("db.test", "verify-full", "missing.crt", "missing.crt as `sslrootcert`: No such file"),
        ("db.test", "verify-full", "own.key", "holds no certificate"),
        ("db.test", "always", "", "`sslmode` must be"),
    ]);

    serve_with(&cluster, "own");
    expect(&[
        ("db.test", "verify-full", "own.crt", "encrypted"),
        ("other.test", "verify-full", "own.crt", "not valid for name"),
        ("db.test", "verify-ca", "authority.crt", "invalid peer certificate"),
    ]);
}

/// Makes `NAME.crt` and `NAME.key` as PostgreSQL's manual does. With no `extensions`, OpenSSL before 3.2 makes version 1.
fn issue(cluster: &Cluster, name: &str, signer: &str, extensions: &str) {
    let openssl =
        |words: String| output(Command::new("openssl").args(words.split_whitespace()).current_dir(&cluster.folder));
    openssl(format!("req -new -nodes -text -out {name}.csr -keyout {name}.key -subj /CN={name}"));
    let key =
        if name == signer { format!("-signkey {name}.key") } else { format!("-CA {signer}.crt -CAkey {signer}.key") };
    cluster.put("extensions", extensions);
    let file = if extensions.is_empty() { "" } else { "-extfile extensions" };
    openssl(format!("x509 -req -in {name}.csr -text -days 2 {file} {key} -out {name}.crt"));
}

/// Whether we and psql get an encrypted connection, for a user whose `~/.postgresql/root.crt` is `root`.
fn both(cluster: &Cluster, host: &str, mode: &str, root: &str) -> [bool; 2] {
    let folder = cluster.folder.path().join(".postgresql");
    std::fs::remove_dir_all(&folder).ok();
    if !root.is_empty() {
        std::fs::create_dir(&folder).unwrap();
        let certificate = std::fs::read(cluster.folder.path().join(format!("{root}.crt"))).unwrap();
        std::fs::write(folder.join("root.crt"), certificate).unwrap();
    }
    let (host, port) = (if host.is_empty() { String::new() } else { format!("host={host}&") }, cluster.port);
    let address = format!("postgres://ann:{PASSWORD}@/postgres?{host}hostaddr=127.0.0.1&port={port}&sslmode={mode}");
    let (mut ours, mut psql) = (Command::new(PROGRAM), cluster.command("psql"));
    let commands = [ours.args(["rpc", "--memory", &address]), psql.args(["-X", "-c", "SELECT", &address])];
    commands.map(|command| command.env("HOME", cluster.folder.path()).output().unwrap().status.success())
}

#[test]
fn the_certificates_of_the_manual_and_the_usual_root_file_work_as_they_do_for_psql() {
    const AUTHORITY: &str = "basicConstraints=critical,CA:TRUE";
    let cluster = Cluster::start();
    let expect = |cases: &[(&str, &str, &str, bool)]| {
        for &(host, mode, root, connects) in cases {
            assert_eq!(both(&cluster, host, mode, root), [connects; 2], "{host} {mode} {root}");
        }
    };
    let serve_chain = |name: &str, issuer: &str| {
        let read = |name: &str| std::fs::read_to_string(cluster.folder.path().join(format!("{name}.crt"))).unwrap();
        cluster.put(&format!("{name}.crt"), &(read(name) + &read(issuer)));
        serve_with(&cluster, name);
    };
    // Another authority of the same name.
    issue(&cluster, "root", "root", AUTHORITY);
    std::fs::rename(cluster.folder.path().join("root.crt"), cluster.folder.path().join("namesake.crt")).unwrap();
    issue(&cluster, "root", "root", AUTHORITY);
    issue(&cluster, "db.test", "root", "");
    serve_with(&cluster, "db.test");
    cluster.put("data/pg_hba.conf", "hostssl all all 127.0.0.1/32 scram-sha-256");
    for version in ["TLSv1.2", "TLSv1.3"] {
        cluster.sql(&format!("ALTER SYSTEM SET ssl_max_protocol_version = '{version}'"));
        serve_with(&cluster, "db.test");
        expect(&[
            ("db.test", "disable", "", false),
            ("db.test", "prefer", "", true),
            ("", "prefer", "", true),
            ("db.test", "require", "", true),
            ("db.test", "require", "root", true),
            ("db.test", "require", "namesake", false),
            ("db.test", "prefer", "namesake", false),
            ("other.test", "verify-ca", "root", true),
            ("DB.test", "verify-full", "root", true),
            ("other.test", "verify-full", "root", false),
        ]);
    }

    for (extensions, connects) in [
        (AUTHORITY, true),
        ("", false),
        ("basicConstraints=CA:FALSE", false),
        ("basicConstraints=CA:TRUE\nkeyUsage=digitalSignature", false),
        ("basicConstraints=CA:TRUE\nnameConstraints=permitted;DNS:other.test", false),
    ] {
        issue(&cluster, "middle", "root", extensions);
        issue(&cluster, "db.test", "middle", "");
        serve_chain("db.test", "middle");
        expect(&[("db.test", "verify-full", "root", connects), ("db.test", "verify-ca", "namesake", false)]);
    }

    certify(&cluster, "db.test", "");
    serve_with(&cluster, "db.test");
    expect(&[("db.test", "verify-full", "db.test", true), ("other.test", "verify-full", "db.test", false)]);
}
