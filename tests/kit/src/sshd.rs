//! One throw-away sshd on loopback that plays any number of hosts, each with its own stand-in programs.

use std::fs;
use std::io::Write;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use socket2::{Domain, Socket, Type};
use tempfile::TempDir;

use crate::node::Node;
use crate::print::pcc_query;
use crate::program::program;

pub struct SshFleet {
    folder: TempDir,
    sshd: Child,
    /// Bound and not listening, so connections to it are refused.
    deaf: Socket,
}

impl SshFleet {
    /// `max_startups` is how many logins may be pending before sshd sheds connections.
    pub fn start(max_startups: u32) -> Option<Self> {
        let sshd = program("sshd", "openssh-server")?;
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().display();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        make_keys(folder.path());
        write_settings(folder.path(), port, max_startups);
        // sshd needs this folder when it runs as root, and only root can make it.
        let _ = fs::create_dir_all("/run/sshd");
        let sshd = Command::new(sshd)
            .args(["-D", "-e", "-f", &format!("{root}/sshd_config")])
            .stdin(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let deaf = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        deaf.bind(&SocketAddr::from(([127, 0, 0, 1], 0)).into()).unwrap();
        let fleet = Self { folder, sshd, deaf };
        for _ in 0..200 {
            if TcpStream::connect(("127.0.0.1", port)).is_ok() {
                return Some(fleet);
            }
            std::thread::sleep(Duration::from_millis(25));
        }
        panic!("sshd did not start");
    }

    /// For `ssh -F`.
    pub fn config(&self) -> PathBuf {
        self.folder.path().join("ssh_config")
    }

    /// The host's own folder, which its stand-ins know as `$NODE`. `options` are lines for its ssh configuration.
    pub fn add_host(&self, host: &str, options: &str) -> PathBuf {
        let mut hosts =
            fs::File::options().append(true).open(self.folder.path().join("hosts.conf")).unwrap();
        writeln!(hosts, "Host {host}\nSetEnv FAKE_HOST={host}\n{options}").unwrap();
        let node = self.folder.path().join("hosts").join(host);
        fs::create_dir_all(node.join("bin")).unwrap();
        // The log of the machine that runs the tests is no part of any host.
        script(&node.join("bin/dmesg"), "echo '[    0.000000] Linux version 5.14.0'");
        script(&node.join("bin/journalctl"), "echo '-- No entries --'");
        node
    }

    /// A host whose `hfi1stats` prints this node.
    pub fn add_node(&self, node: &Node, options: &str) -> PathBuf {
        let folder = self.add_host(&node.host, options);
        fs::write(folder.join("dump"), node.text()).unwrap();
        script(&folder.join("bin/hfi1stats"), "[ \"$*\" = '-n 1' ] && exec cat \"$NODE/dump\"");
        folder
    }

    /// Bare folders under `/sys/class/infiniband`, with no link to a parent device.
    pub fn add_sysfs(&self, folder: &Path, files: &[(String, String)]) {
        for (path, value) in files {
            let path = folder.join("sys/class/infiniband").join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{value}\n")).unwrap();
        }
    }

    /// A `sudo` that sets `$AS_ROOT`, and like the real one searches only the system's folders.
    pub fn add_sudo(&self, folder: &Path) {
        let body = "[ \"$1\" = -n ] || exit 1; shift\nexport AS_ROOT=1 PATH=/usr/sbin:/usr/bin:/sbin:/bin\n\
                    command -v \"$1\" >/dev/null || { echo \"sudo: $1: command not found\" >&2; exit 1; }\n\
                    echo \"$*\" >>\"$NODE/sudo.log\"\n\
                    if [ -x \"$NODE/bin/$1\" ]; then exec \"$NODE/bin/$@\"; else exec \"$@\"; fi";
        script(&folder.join("bin/sudo"), body);
    }

    /// A `pcc_counters.sh` that answers only once armed, logs its calls to `$NODE/pcc.log`, and always exits 0.
    pub fn add_pcc(&self, folder: &Path) {
        fs::write(
            folder.join("pcc"),
            pcc_query(&[("PCC_CNP_COUNT", 0x1200), ("HANDLED_SXW_EVENTS", 0x9000)]),
        )
        .unwrap();
        let body = "echo \"$*\" >>\"$NODE/pcc.log\"\n[ \"$2\" = /dev/mst/mt4129_pciconf0 ] || { echo 'ERROR: Bad Device'; exit 0; }\n\
                    if [ \"$1\" = set ]; then : >\"$NODE/armed\"; elif [ -e \"$NODE/armed\" ]; then cat \"$NODE/pcc\"; else head -n 1 \"$NODE/pcc\"; fi";
        script(&folder.join("bin/pcc_counters.sh"), body);
        script(
            &folder.join("bin/mst"),
            "echo 'DEVICE_TYPE MST PCI'; echo 'ConnectX7(rev:0) /dev/mst/mt4129_pciconf0 17:00.0 mlx5_0'",
        );
    }

    /// Adds `refusing`, `nameless`, `reinstalled`, `stranger`, `driverless`, `halfway` and `hung`.
    /// The last writes its process id to `$NODE/pid`, and its folder is returned.
    pub fn add_faulty_hosts(&self) -> PathBuf {
        self.add_host(
            "refusing",
            &format!("Port {}", self.deaf.local_addr().unwrap().as_socket().unwrap().port()),
        );
        // An IPv4 address has no IPv6 form, so the look-up fails without asking any name server.
        self.add_host("nameless", "AddressFamily inet6");
        self.add_host("reinstalled", "HostKeyAlias reinstalled");
        self.add_host("stranger", "");
        script(
            &self.add_host("driverless", "").join("bin/hfi1stats"),
            "echo 'hfi1stats: /sys/kernel/debug/hfi1 mountpoint not found' >&2",
        );
        script(
            &self.add_node(&Node::opa100("halfway", 1, 1), "").join("bin/hfi1stats"),
            "head -n 200 \"$NODE/dump\"",
        );
        let hung = self.add_node(&Node::opa100("hung", 1, 1), "");
        script(
            &hung.join("bin/hfi1stats"),
            "head -n 200 \"$NODE/dump\"; echo $$ >\"$NODE/pid\"; exec sleep 120",
        );
        hung
    }
}

impl Drop for SshFleet {
    fn drop(&mut self) {
        let _ = self.sshd.kill();
        let _ = self.sshd.wait();
    }
}

fn make_keys(folder: &Path) {
    for key in ["host_key", "user_key", "other_key"] {
        let made = Command::new("ssh-keygen")
            .args(["-q", "-t", "ed25519", "-N", "", "-f"])
            .arg(folder.join(key))
            .status();
        assert!(made.unwrap().success());
    }
}

/// Those of the server and of its clients.
fn write_settings(folder: &Path, port: u16, max_startups: u32) {
    let root = folder.display();
    let public = |key| fs::read_to_string(format!("{root}/{key}.pub")).unwrap();
    let write = |name, text: String| fs::write(folder.join(name), text).unwrap();
    write(
        "known_hosts",
        format!("fleet {}reinstalled {}", public("host_key"), public("other_key")),
    );
    write("banner", "Authorised use only.\nTxWait 666\n".into());
    write("hosts.conf", String::new());
    write(
        "sshd_config",
        format!(
            "ListenAddress 127.0.0.1:{port}\nHostKey {root}/host_key\nAuthorizedKeysFile {root}/user_key.pub\nPidFile none\n\
             AcceptEnv FAKE_HOST\nMaxStartups {max_startups}\nStrictModes no\nUsePAM no\nPasswordAuthentication no\n\
             Banner {root}/banner\nSetEnv HOME={root}\nPermitUserRC no\nForceCommand . {root}/login\n"
        ),
    );
    // The login script prints what looks like counters, unless the host's folder has a file `quiet`.
    write(
        "login",
        format!(
            "export NODE={root}/hosts/$FAKE_HOST\n[ -e $NODE/quiet ] || printf 'Welcome.\\nUnit9:\\nTxPkt 666'\n\
             export PATH=$NODE/bin:/usr/bin:/bin HFILENS_SYSFS=$NODE/sys/class/infiniband\neval \"exec env $SSH_ORIGINAL_COMMAND\"\n"
        ),
    );
    // Every name ends at this sshd, so no test can reach anything else.
    write(
        "ssh_config",
        format!(
            "Include {root}/hosts.conf\nHost *\nHostName 127.0.0.1\nPort {port}\nHostKeyAlias fleet\nUserKnownHostsFile {root}/known_hosts\n\
             GlobalKnownHostsFile /dev/null\nIdentityAgent none\nIdentitiesOnly yes\nKexAlgorithms curve25519-sha256\n\
             Host * !stranger\nIdentityFile {root}/user_key\nHost stranger\nIdentityFile {root}/other_key\n"
        ),
    );
}

/// Writes a stand-in program.
pub fn script(path: &Path, body: &str) {
    fs::write(path, format!("#!/bin/sh\n{body}\n")).unwrap();
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
}
