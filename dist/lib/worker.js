require('./shared.js').loaders.worker().then(({ main }) => main());
