window.loaded = ["first"];
