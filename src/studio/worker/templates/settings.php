<?php
// Written by the Sojourn Studio. Each guide is its pack's file and its name.

return [
    'script' => {script},
    'guides' => [{guides}],
    'look' => [{look}],
];
