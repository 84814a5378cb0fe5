//! Each `sslmode`, against certificates that are made here with `openssl`.

use std::process::Command;

use listener::{Engine, Settings};

use super::cluster::PASSWORD;
use super::{Cluster, output};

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
