// The build copies the package here, since a browser cannot import it by name.
export * from "@xterm/addon-webgl";
