"""The Whisper recogniser, on ONNX Runtime."""
