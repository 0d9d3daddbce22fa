#!/usr/bin/env bash
# sbatch --array=1-N shard.sbatch PROGRAM FOLDER ARGUMENTS...
# Task K runs "PROGRAM compare ARGUMENTS" on shard K of N, into FOLDER/shard-K-of-N.jsonl.
# Submitting the same array again resumes it.
#SBATCH --job-name=potentia
#SBATCH --nodes=1
#SBATCH --exclusive
#SBATCH --requeue
set -euo pipefail

if (($# < 3)) || [[ -z ${SLURM_ARRAY_TASK_ID-} ]]; then
    echo "Usage: sbatch --array=1-N shard.sbatch PROGRAM FOLDER ARGUMENTS..." >&2
    exit 2
fi
if ((${SLURM_ARRAY_TASK_MIN:?} != 1 || SLURM_ARRAY_TASK_MAX != SLURM_ARRAY_TASK_COUNT)); then
    echo "The array must be 1-N, without gaps. Shards that are done end at once." >&2
    exit 2
fi

program=$1 folder=$2 task=$SLURM_ARRAY_TASK_ID count=$SLURM_ARRAY_TASK_COUNT
shift 2
mkdir -p "$folder"
exec "$program" compare --shard "$task/$count" -o "$folder/shard-$task-of-$count.jsonl" "$@"
