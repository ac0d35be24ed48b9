SVG = "image/svg+xml"
