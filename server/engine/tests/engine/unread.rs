//! What is not read is named.

use hfilens_engine::ProblemKind;

use crate::{dump, problems, rows};

const IBSTAT: &str = "CA 'mlx5_0'\n\tPort 1:\n\t\tState: Active\n";

fn kinds(text: &str) -> Vec<ProblemKind> {
    dump(text).problems.iter().map(|problem| problem.kind).collect()
}

#[test]
fn a_tools_own_failure_is_a_problem_beside_what_it_did_print() {
    for error in [
        "ibpanic: [77] main: stat of IB device 'mlx5_8' failed: No such file or directory",
        "perfquery: iberror: failed: Failed to open 'mlx5_8' port '1'",
        "Fatal error:  device 'mlx5_8': sys files not found (/sys/class/infiniband/mlx5_8/ports)",
        "/usr/sbin/opainfo: Failed to get Port Info for mlx5_8",
        "Cannot get stats strings information: No such device mlx5_8",
    ] {
        for text in [format!("{IBSTAT}{error}\n"), format!("n1: TxPkt 5\nn1: {error}\n")] {
            assert_eq!(kinds(&text), [ProblemKind::Failed], "{text}");
            assert!(problems(&text)[0].contains("n1: ") && problems(&text)[0].contains("mlx5_8"));
        }
    }
    for remark in [
        "ethtool: the counters are below",
        "curl: (7) Connection refused",
        "ibwarn: [3] dump_perfcounters: no extended counters",
    ] {
        assert_eq!(kinds(&format!("{IBSTAT}{remark}\n")), [], "{remark}");
    }
}

#[test]
fn only_reading_the_same_thing_settles_a_failure_to_read() {
    let failed = |device| {
        format!("$ ibstat {device}\nibpanic: [7] main: stat of IB device '{device}' failed\n")
    };
    assert_eq!(kinds(&format!("{}$ sudo ibstat mlx5_0\n{IBSTAT}", failed("mlx5_0"))), []);
    assert_eq!(
        kinds(&format!("{}{}$ ibstat mlx5_0\n{IBSTAT}", failed("mlx5_1"), failed("mlx5_2"))),
        [ProblemKind::Failed; 2]
    );
    assert_eq!(
        kinds(&format!("$ opainfo\nbash: opainfo: command not found\n$ ibstat\n{IBSTAT}")),
        []
    );
}

#[test]
fn output_that_is_not_read_is_named_and_never_taken_for_the_hosts_own() {
    let local = "/sys/class/infiniband/mlx5_0/ports/1/counters/symbol_error:0\n";
    for (tool, output) in [
        (
            "ibdiagnet",
            "-W- lid=0x0007 guid=0x0002c90300b00100 dev=54000 Port=3\n   symbol_error : 900\n",
        ),
        (
            "opareport",
            "Getting All Node Records...\n   Link Downed     900\n   Xmit Data   5 MB (625000 Flits)\n",
        ),
    ] {
        for text in [
            format!("{local}{output}"),
            format!("{output}{local}"),
            format!("{local}$ sudo {tool} -v\nLink Downed 900\n"),
        ] {
            assert_eq!(kinds(&text), [ProblemKind::NotRead], "{text}");
            assert!(problems(&text)[0].contains(&format!("n1: the output of {tool} is not read")));
            assert_eq!(rows(&text), ["n1 0 mlx5_0 1 symbol_error 0"], "{text}");
        }
    }
    assert_eq!(
        kinds(&format!("LnkSta: Speed 8GT/s (downgraded), Width x16 (ok)\n{IBSTAT}")),
        [ProblemKind::NotRead]
    );
    assert_eq!(kinds(&format!("$ which ibdiagnet\n/usr/bin/x\n$ ibstat\n{IBSTAT}")), []);
}

#[test]
fn only_a_host_that_was_asked_for_counters_is_missing() {
    let output = "Errors for 0x2c90300b00100 \"leaf01\"\n";
    for text in [output.into(), format!("[root@sm1 ~]# ibqueryerrors\n{output}")] {
        let fleet = crate::fleet(&text);
        assert_eq!((fleet.report.problems.len(), fleet.missing), (1, vec![]));
    }
    assert_eq!(crate::fleet("n1: SwLinkDown 0\nn2: Getting All Node Records...\n").missing, ["n2"]);
}
