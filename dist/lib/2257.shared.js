"use strict";
exports.id = 2257;
exports.ids = [2257];
exports.modules = {

/***/ 12257:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Workers: () => (/* binding */ Workers),
/* harmony export */   countWorkers: () => (/* binding */ countWorkers)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75919);
/* harmony import */ var _worker_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97980);
// Shares the reading of a long list of files with worker threads. The main thread goes through the list from its start,
// the workers take batches from its end, and they stop where they meet. The main thread stores every result in the order
// of the list, so the report does not depend on who read what.





/** The thin entry file that runs `worker.ts`. */ const ENTRY = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(__dirname, 'worker.js');
/** Each worker takes up to about 60 MB, and past this many the stages that are not shared take nearly all the time. */ const MAX_AUTOMATIC_THREADS = 4;
function countWorkers(threads) {
    return (threads === 'auto' ? Math.min((0,node_os__WEBPACK_IMPORTED_MODULE_1__.availableParallelism)(), MAX_AUTOMATIC_THREADS) : threads) - 1;
}
/** Resolves when the worker has ended, with the reason if it did not finish its work. */ async function runWorker(assignment) {
    try {
        const worker = new node_worker_threads__WEBPACK_IMPORTED_MODULE_3__.Worker(ENTRY, {
            workerData: assignment,
            transferList: [
                assignment.port
            ]
        });
        const [code] = await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(worker, 'exit');
        return code === 0 ? undefined : new Error(`It ended with code ${code}.`);
    } catch (error) {
        return error;
    }
}
class Workers {
    #progress = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
    #ports = [];
    #endings = [];
    constructor(job, count){
        // Each worker is given its first batch, so that none is started in vain.
        this.#progress[_worker_js__WEBPACK_IMPORTED_MODULE_4__.SLOT.takenFrom] = job.files.length - count * _worker_js__WEBPACK_IMPORTED_MODULE_4__.BATCH;
        for(let worker = 0; worker < count; worker++){
            const { port1, port2: port } = new node_worker_threads__WEBPACK_IMPORTED_MODULE_3__.MessageChannel();
            const firstEnd = job.files.length - worker * _worker_js__WEBPACK_IMPORTED_MODULE_4__.BATCH;
            this.#ports.push(port1);
            this.#endings.push(runWorker({
                ...job,
                firstEnd,
                progress: this.#progress,
                port
            }));
        }
    }
    /** Tells the workers that the main thread has come to this file. False if one of them has taken it. */ claim(index) {
        Atomics.store(this.#progress, _worker_js__WEBPACK_IMPORTED_MODULE_4__.SLOT.reached, index);
        return index < Atomics.load(this.#progress, _worker_js__WEBPACK_IMPORTED_MODULE_4__.SLOT.takenFrom);
    }
    /** Waits for the workers, and gives the facts of the files that they read, by each file's index. */ async finish() {
        const failure = (await Promise.all(this.#endings)).find((error)=>error !== undefined);
        const readings = new Map();
        for (const port of this.#ports){
            for(let batch = (0,node_worker_threads__WEBPACK_IMPORTED_MODULE_3__.receiveMessageOnPort)(port); batch; batch = (0,node_worker_threads__WEBPACK_IMPORTED_MODULE_3__.receiveMessageOnPort)(port)){
                for (const [index, reading] of batch.message)readings.set(index, reading);
            }
        }
        return {
            readings,
            failure
        };
    }
}


/***/ }),

/***/ 97980:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BATCH: () => (/* binding */ BATCH),
/* harmony export */   SLOT: () => (/* binding */ SLOT),
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75919);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63076);
/* harmony import */ var _sources_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87204);
/* harmony import */ var _sources_git_blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12026);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95652);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57248);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(819);
// A worker thread of `threads.ts`. It reads only the plain case, an ordinary text file. Whatever else it meets it leaves
// to the main thread, which alone decides what is skipped and what is reported.







const BATCH = 16;
/** In `progress`: the index that the main thread has come to, and the lowest that a worker has taken. */ const SLOT = {
    reached: 0,
    takenFrom: 1
};
async function createReader({ folder, files, maxBytes, ...job }) {
    const disk = new _sources_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .Disk */ .m(folder);
    const settings = {
        ...job.settings,
        customFormats: await (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .compileFormats */ .MK)(job.secretPatterns)
    };
    const auditors = new Map();
    for (const name of new Set(files.flatMap((file)=>file?.readers ?? [])))auditors.set(name, await (0,_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .loadAuditor */ .h6)(name));
    return ({ path, readers, blob })=>{
        const content = disk.read(path, maxBytes);
        if (content.kind !== 'text' || content.bytes.includes(0)) return undefined;
        if (blob !== undefined && (0,_sources_git_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .hashBlob */ .Qm)(content.bytes, blob) !== blob) return undefined;
        const file = new _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .SourceFile */ .sC(path, content.bytes);
        if ((0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .mayHoldIgnore */ .F8)(file) || (0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .isLfsPointer */ .NS)(file)) return undefined;
        const reading = [];
        try {
            for (const name of readers){
                const auditor = auditors.get(name);
                const facts = auditor.read(file, settings);
                if (facts !== undefined && !auditor.isPlainData?.(facts)) return undefined;
                reading.push(facts);
            }
        } catch  {
            // The main thread will meet the same error, and report it.
            return undefined;
        }
        return reading;
    };
}
async function main() {
    const { firstEnd, progress, port, ...job } = node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.workerData;
    const read = await createReader(job);
    const reached = ()=>Atomics.load(progress, SLOT.reached);
    for(let end = firstEnd; end > reached(); end = Atomics.sub(progress, SLOT.takenFrom, BATCH)){
        const readings = new Map();
        for(let index = Math.max(reached(), end - BATCH); index < end; index++){
            const file = job.files[index];
            const reading = file && read(file);
            if (reading) readings.set(index, reading);
        }
        port.postMessage(readings);
    }
}


/***/ })

};
;