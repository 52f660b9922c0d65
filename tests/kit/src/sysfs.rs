//! A node's `/sys`, with the folders and links that the kernel makes. Every value is made up.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use crate::node::Node;
use crate::print::mlx5_sysfs;

/// The file that names a RoCE port's network interface.
const INTERFACE: &str = "ports/1/gid_attrs/ndevs/0";

/// Paths are relative to its root.
pub struct Sysfs {
    root: PathBuf,
}

impl Sysfs {
    /// `node` is the host's own folder.
    pub fn of(node: &Path) -> Self {
        Self { root: node.join("sys") }
    }

    pub fn write(&self, path: &str, value: &str) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, format!("{value}\n")).unwrap();
    }

    /// Sets a file of a device's first port.
    pub fn set_port(&self, device: &str, file: &str, value: &str) {
        self.write(&format!("class/infiniband/{device}/ports/1/{file}"), value);
    }

    /// Sets the GUIDs of a device and of its first port.
    pub(crate) fn set_guids(&self, device: &str, node: u64, port: u64) {
        let in_groups = |guid: u64| {
            [48, 32, 16, 0].map(|shift| format!("{:04x}", (guid >> shift) & 0xffff)).join(":")
        };
        self.write(&format!("class/infiniband/{device}/node_guid"), &in_groups(node));
        self.set_port(device, "gids/0", &format!("fe80:0000:0000:0000:{}", in_groups(port)));
    }

    /// A PCI function that is bound to a driver, and has no RDMA device yet.
    pub fn add_function(&self, address: &str, driver: &str) {
        let (function, id) =
            (pci(address), if driver == "hfi1" { "8086:24F0" } else { "15B3:101B" });
        self.write(
            &format!("{function}/uevent"),
            &format!(
                "DRIVER={driver}\nPCI_CLASS=20700\nPCI_ID={id}\nPCI_SUBSYS_ID={id}\n\
                 PCI_SLOT_NAME={address}\nMODALIAS=pci:made-up"
            ),
        );
        for bound in ["current", "max"] {
            self.write(&format!("{function}/{bound}_link_speed"), "8.0 GT/s PCIe");
            self.write(&format!("{function}/{bound}_link_width"), "16");
        }
        self.link(&format!("bus/pci/devices/{address}"), &function);
        self.link(&format!("bus/pci/drivers/{driver}/{address}"), &function);
        self.link(&format!("{function}/driver"), &format!("bus/pci/drivers/{driver}"));
    }

    /// One of `node`'s Omni-Path units, under the name that udev gave it. hfi1 has no `hca_type`.
    pub fn add_omni_path(&self, name: &str, address: &str, node: &Node, unit: usize) {
        self.add_function(address, "hfi1");
        let device = self.add_device(name, &pci(address));
        for (path, value) in node.sysfs_files() {
            if let Some(file) = path.strip_prefix(&format!("hfi1_{unit}/")) {
                self.write(&format!("{device}/{file}"), &value);
            }
        }
        self.write(&format!("{device}/board_id"), "Made-up Omni-Path adapter");
        self.write(&format!("{device}/fw_ver"), "1.27.0");
        self.set_port(name, "rate", "100 Gb/sec (4X EDR)");

        // The driver does not use every vector that it has.
        for (place, action) in ["", "hfi1_N sdma0", "hfi1_N"].into_iter().enumerate() {
            let interrupt = 100 + 10 * unit + place;
            self.write(&format!("{}/msi_irqs/{interrupt}", pci(address)), "msix");
            let action = action.replace('N', &unit.to_string());
            self.write(&format!("kernel/irq/{interrupt}/actions"), &action);
        }
    }

    /// A ConnectX function with an active InfiniBand port.
    pub fn add_connectx(&self, name: &str, address: &str) {
        self.add_function(address, "mlx5_core");
        self.add_mlx5_device(name, &pci(address));
    }

    /// The same with an Ethernet port, whose first GID is of the interface `named`, if any.
    pub fn add_roce(&self, name: &str, address: &str, named: Option<&str>) {
        self.add_connectx(name, address);
        self.set_port(name, "link_layer", "Ethernet");
        self.set_port(name, "lid", "0x0");
        if let Some(interface) = named {
            fs::remove_dir(self.root.join(format!("class/infiniband/{name}/{INTERFACE}"))).unwrap();
            self.write(&format!("class/infiniband/{name}/{INTERFACE}"), interface);
        }
    }

    /// `parent` is the address of its physical function.
    pub fn add_virtual_function(&self, name: &str, address: &str, parent: &str) {
        self.add_connectx(name, address);
        self.link(&format!("{}/physfn", pci(address)), &pci(parent));
    }

    /// Its parent is a device on the auxiliary bus, below the physical function.
    pub fn add_subfunction(&self, name: &str, parent: &str) {
        let auxiliary = format!("{}/mlx5_core.sf.2", pci(parent));
        self.write(
            &format!("{auxiliary}/uevent"),
            "DRIVER=mlx5_core.sf\nMODALIAS=auxiliary:made-up",
        );
        self.write(&format!("{auxiliary}/sfnum"), "88");
        self.add_mlx5_device(name, &auxiliary);
    }

    /// An RDMA device of another vendor.
    pub fn add_foreign(&self, name: &str, address: &str) {
        self.add_function(address, "ice");
        self.add_device(name, &pci(address));
    }

    /// A network interface that is up.
    pub fn add_interface(&self, name: &str, address: &str) {
        let interface = format!("{}/net/{name}", pci(address));
        self.write(&format!("{interface}/operstate"), "up");
        self.write(&format!("{interface}/speed"), "100000");
        self.link(&format!("{interface}/device"), &pci(address));
        self.link(&format!("class/net/{name}"), &interface);
    }

    pub fn add_bond(&self, name: &str, members: &[&str]) {
        let bond = format!("devices/virtual/net/{name}");
        self.write(&format!("{bond}/bonding/slaves"), &members.join(" "));
        self.link(&format!("class/net/{name}"), &bond);
        for member in members {
            self.link(&format!("class/net/{member}/master"), &bond);
        }
    }

    fn add_mlx5_device(&self, name: &str, parent: &str) {
        let device = self.add_device(name, parent);
        for (path, value) in mlx5_sysfs(name, 200, 8_000_000, 0) {
            self.write(&format!("{parent}/infiniband/{path}"), &value);
        }
        self.write(&format!("{device}/hca_type"), "MT4123");
        self.write(&format!("{device}/board_id"), "MT_0000000999");
        self.write(&format!("{device}/fw_ver"), "20.39.1002");
    }

    /// What the RDMA core gives every device. Returns its folder.
    fn add_device(&self, name: &str, parent: &str) -> String {
        let device = format!("{parent}/infiniband/{name}");
        let number =
            fs::read_dir(self.root.join("class/infiniband")).map_or(0, Iterator::count) + 1;
        let guid = format!("0002:c903:00aa:{number:04x}");
        self.write(&format!("{device}/node_guid"), &guid);
        self.link(&format!("{device}/device"), parent);
        self.link(&format!("class/infiniband/{name}"), &device);
        self.set_port(name, "state", "4: ACTIVE");
        self.set_port(name, "phys_state", "5: LinkUp");
        self.set_port(name, "link_layer", "InfiniBand");
        self.set_port(name, "lid", &format!("{number:#x}"));
        self.set_port(name, "gids/0", &format!("fe80:0000:0000:0000:{guid}"));
        // Without an interface the kernel has this file and fails to read it, as a folder does.
        fs::create_dir_all(self.root.join(format!("{device}/{INTERFACE}"))).unwrap();
        device
    }

    fn link(&self, path: &str, target: &str) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        symlink(self.root.join(target), path).unwrap();
    }
}

fn pci(address: &str) -> String {
    format!("devices/pci0000:00/{address}")
}
