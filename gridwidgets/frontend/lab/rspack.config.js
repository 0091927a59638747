module.exports = {
  resolve: { extensions: [".ts", ".js"] },
  module: {
    rules: [{ test: /\.ts$/, loader: "builtin:swc-loader", options: { jsc: { target: "es2022" } } }],
  },
  // The default IDs are hashes of paths, so a build in another folder would differ.
  optimization: { moduleIds: "natural", chunkIds: "natural" },
};
