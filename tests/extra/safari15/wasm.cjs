// node wasm.cjs FILE [feature to do without]: fails unless Safari 15.2 has all that FILE uses.
const { readFileSync } = require("node:fs");

const [file, without] = process.argv.slice(2);
const HAS =
  "mutable_globals sat_float_to_int sign_extension multi_value bulk_memory reference_types exceptions";

require("wabt")().then((wabt) => {
  const features = Object.keys(wabt.FEATURES).map((name) => [
    name,
    HAS.split(" ").includes(name) && name !== without,
  ]);
  wabt.readWasm(new Uint8Array(readFileSync(file)), Object.fromEntries(features));
});
