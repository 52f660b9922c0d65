# What prolog, epilog and health-check share. Keep it in their folder, which each of them gives as $here.

# Slurm gives its hooks no PATH.
PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
export PATH
umask 022

# slurm.env.example says what each setting means.
HFILENS=hfilens
HFILENS_JOBS=/var/lib/hfilens/jobs
HFILENS_HOOK_TIMEOUT=5
HFILENS_STATE=/var/lib/hfilens/check
HFILENS_CHECK_OPTIONS=
for settings in "$here/slurm.env" /etc/hfilens/slurm.env; do
    if [ -f "$settings" ]; then
        . "$settings"
        break
    fi
done

# `save_sample start` or `save_sample end` saves JOBS/JOBID/RUN/start/NODE.hfi1stats, or the like.
save_sample() {
    # A requeued job keeps its id, and counts its runs from 0.
    run=${SLURM_JOB_RESTART_COUNT:-0}
    case ${SLURM_JOB_ID:-none}$run in
    *[!0-9]*) return ;;
    esac
    # Slurm counts a requeue before it runs the Epilog of the run that was cut off. That Epilog
    # finds that no node has started the run that it is told of.
    save='
        hfilens=$1 job=$2 run=$3 side=$4 node=$5
        if [ "$side" = end ] && [ "$run" -gt 0 ] && [ ! -d "$job/$run/start" ]; then
            run=$((run - 1))
        fi
        exec "$hfilens" collect --local --quick --name "$node" --out "$job/$run/$side"'
    # hfilens renames a whole sample into place, so killing it leaves none that is half written.
    # KILL also ends `timeout` itself, which would otherwise wait for a process that is stuck in a
    # file system. For the same reason, that process must not hold the pipes that Slurm reads.
    timeout -s KILL "$HFILENS_HOOK_TIMEOUT" sh -c "$save" save-sample \
        "$HFILENS" "$HFILENS_JOBS/$SLURM_JOB_ID" "$run" "$1" "$SLURMD_NODENAME" \
        </dev/null >/dev/null 2>&1
}
